version: 1
profiles:
  gatekeeper:
    title: Gatekeeper
    source: 'open-policy-agent/gatekeeper: main.go, pkg/controller'
    method: read
    releases: [3.14.0, 3.23.0]
    images: [gatekeeper]
    daemon: [manager]
    # Other software has this name, and none of it has this flag.
    when: {operation: [audit, webhook, status, generate, mutation-webhook, mutation-status, mutation-controller]}
    settings:
      operation: {flags: [operation], repeats: true}
      generates: {flags: [operation], repeats: true, matching: ^generate$}
      home: {env: [POD_NAMESPACE], fallback: gatekeeper-system}
      expands: {flags: [enable-generator-resource-expansion], switch: true, fallback: "true"}
      providers: {flags: [enable-external-data], switch: true, fallback: "true"}
      exports: {flags: [enable-violation-export], switch: true}
      given_certificate: {flags: [disable-cert-rotation], switch: true}
      follows_webhook: {flags: [sync-vap-enforcement-scope], switch: true, fallback: "true"}
    watches:
      - resources: [constrainttemplates.templates.gatekeeper.sh]
        when: &validates {operation: [audit, webhook, status]}
      - resources:
          [constrainttemplatepodstatuses.status.gatekeeper.sh, constraintpodstatuses.status.gatekeeper.sh,
           customresourcedefinitions.apiextensions.k8s.io]
        since: 3.14.0
        when: *validates
      - {resources: [syncsets.syncset.gatekeeper.sh], since: 3.15.0, when: *validates}
      - {resources: [configs.config.gatekeeper.sh], since: 3.14.0}
      - {resources: [configpodstatuses.status.gatekeeper.sh], since: 3.18.0}
      - resources: [expansiontemplate.expansion.gatekeeper.sh, expansiontemplatepodstatuses.status.gatekeeper.sh]
        since: 3.14.0
        when: {expands: true}
      - {resources: [providers.externaldata.gatekeeper.sh], since: 3.14.0, when: {providers: true}}
      - {resources: [providerpodstatuses.status.gatekeeper.sh], since: 3.21.0, when: {providers: true}}
      - resources: [providers.externaldata.gatekeeper.sh, providerpodstatuses.status.gatekeeper.sh]
        since: 3.21.0
        when: {operation: status}
      - resources: &connections [connections.connection.gatekeeper.sh, connectionpodstatuses.status.gatekeeper.sh]
        since: 3.20.0
        when: {operation: status}
      - {resources: *connections, since: 3.20.0, when: {exports: true}}
      - resources:
          [assign.mutations.gatekeeper.sh, assignmetadata.mutations.gatekeeper.sh, assignimage.mutations.gatekeeper.sh,
           modifyset.mutations.gatekeeper.sh, mutatorpodstatuses.status.gatekeeper.sh]
        since: 3.14.0
        when: {operation: [mutation-webhook, mutation-status, mutation-controller]}
      - {resources: [secrets], scope: $home, since: 3.14.0, when: {given_certificate: false}}
      - resources: &validating [validatingwebhookconfigurations.admissionregistration.k8s.io]
        since: 3.14.0
        when: {given_certificate: false, operation: webhook}
      - resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        since: 3.14.0
        when: {given_certificate: false, operation: mutation-webhook}
      - {resources: *validating, since: 3.22.0, when: {generates: true, follows_webhook: true}}
      - resources:
          [validatingadmissionpolicies.admissionregistration.k8s.io,
           validatingadmissionpolicybindings.admissionregistration.k8s.io]
        since: 3.21.0
        probe: true
        level: likely
        when: {generates: true, operation: [audit, webhook, status]}
    needs:
      - {verbs: [get], resources: [pods], scope: $home, name: $any, since: 3.14.0, level: likely, why: reporting its status}
      - verbs: [update]
        resources: [secrets]
        scope: $home
        name: gatekeeper-webhook-server-cert
        since: 3.14.0
        level: likely
        when: {given_certificate: false}
        why: its certificate
