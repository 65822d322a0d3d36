version: 1
profiles:
  pinniped-concierge:
    title: Pinniped Concierge
    source: "vmware-tanzu/pinniped: internal/controllermanager, internal/deploymentref, internal/leaderelection"
    method: read
    releases: &releases [0.30.0, 0.39.0]
    programs: [pinniped-concierge]
    daemon: [pinniped-concierge]
    aggregated: true
    # The lock has the name of its Deployment.
    election: &election
      - {name: $any, since: 0.11.0, long_standing: true}
    needs: &owner
      - {verbs: [get], resources: [pods, replicasets.apps, deployments.apps], name: $any, why: finding its own Deployment}
    watches:
      - {resources: [pods, secrets, services, deployments.apps], scope: $own}
      - {resources: [pods], scope: kube-system}
      - {resources: [configmaps], scope: kube-public}
      - resources:
          [credentialissuers.config.concierge.pinniped.dev, jwtauthenticators.authentication.concierge.pinniped.dev,
           webhookauthenticators.authentication.concierge.pinniped.dev]
        condition: unless its configuration gives its API groups another suffix

  pinniped-supervisor:
    title: Pinniped Supervisor
    source: "vmware-tanzu/pinniped: internal/supervisor/server, internal/deploymentref, internal/leaderelection"
    method: read
    releases: *releases
    programs: [pinniped-supervisor]
    daemon: [pinniped-supervisor]
    since: 0.20.0
    aggregated: true
    election: *election
    needs: *owner
    watches:
      - {resources: [secrets], scope: $own}
      - resources:
          [federationdomains.config.supervisor.pinniped.dev, oidcclients.config.supervisor.pinniped.dev,
           oidcidentityproviders.idp.supervisor.pinniped.dev, ldapidentityproviders.idp.supervisor.pinniped.dev,
           activedirectoryidentityproviders.idp.supervisor.pinniped.dev]
        scope: $own
        condition: unless its configuration gives its API groups another suffix

  # It had no aggregated API before 0.20.
  pinniped-supervisor-early:
    title: Pinniped Supervisor
    source: "vmware-tanzu/pinniped: cmd/pinniped-supervisor, internal/supervisor/server"
    method: read
    releases: [0.4.0, 0.19.0]
    programs: [pinniped-supervisor]
    daemon: [pinniped-supervisor]
    before: 0.20.0
    election: *election
    watches:
      - resources: [federationdomains.config.supervisor.pinniped.dev, oidcidentityproviders.idp.supervisor.pinniped.dev]
        scope: $own
        condition: unless its configuration gives its API groups another suffix
