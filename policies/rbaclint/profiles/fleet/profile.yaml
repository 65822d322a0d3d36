version: 1
profiles:
  fleet-controller:
    title: Fleet controller
    source: "rancher/fleet: internal/cmd/controller"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet]
    daemon: [fleetcontroller]
    when: {word: fleetcontroller}
    unless: {word: [cleanup, agentmanagement, gitjob, helmops]}
    settings: &elected
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
      home: {flags: [namespace], env: [NAMESPACE], fallback: cattle-fleet-system}
      shard: {flags: [shard-id]}
    election:
      - {name: fleet-controller-leader-election-shard, scope: $home, when: {elect: true, shard: false}}
      - {scope: $home, when: {elect: true, shard: true}}
    watches:
      - resources:
          [bundles.fleet.cattle.io, bundledeployments.fleet.cattle.io, clusters.fleet.cattle.io,
           clustergroups.fleet.cattle.io, configmaps]
      - {resources: [imagescans.fleet.cattle.io], before: 0.15.0}
      - {resources: [contents.fleet.cattle.io, secrets], since: 0.15.0}

  fleet-gitjob:
    title: Fleet GitOps controller
    source: "rancher/fleet: internal/cmd/controller/gitops"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet]
    daemon: [fleetcontroller]
    when: {word: gitjob}
    unless: {word: cleanup}
    settings: *elected
    election:
      - {name: fleet-gitops-leader-election-shard, scope: $home, when: {elect: true, shard: false}}
      - {scope: $home, when: {elect: true, shard: true}}
    watches:
      - resources: [gitrepos.fleet.cattle.io, bundles.fleet.cattle.io, jobs.batch, configmaps]
      - {resources: [secrets], since: 0.15.0}

  fleet-helmops:
    title: Fleet HelmOps controller
    source: "rancher/fleet: internal/cmd/controller/helmops"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet]
    daemon: [fleetcontroller]
    when: {word: helmops}
    settings: *elected
    election:
      - {name: fleet-helmops-leader-election-shard, scope: $home, when: {elect: true, shard: false}}
      - {scope: $home, when: {elect: true, shard: true}}
    watches:
      - resources: [helmops.fleet.cattle.io, bundles.fleet.cattle.io, configmaps]

  fleet-agent-management:
    title: Fleet agent management
    source: "rancher/fleet: internal/cmd/controller/agentmanagement"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet]
    daemon: [fleetcontroller]
    when: {word: agentmanagement}
    settings:
      home: {flags: [namespace], env: [NAMESPACE], fallback: $own}
    election:
      - {name: fleet-agentmanagement-lock, scope: $home}
    watches:
      - resources:
          [clusters.fleet.cattle.io, clusterregistrations.fleet.cattle.io, clusterregistrationtokens.fleet.cattle.io,
           bundles.fleet.cattle.io, bundledeployments.fleet.cattle.io, namespaces, secrets, serviceaccounts, configmaps]

  fleet-cleanup:
    title: Fleet cleanup controller
    source: "rancher/fleet: internal/cmd/controller/cleanup"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet]
    daemon: [fleetcontroller]
    when: {word: cleanup}
    unless: {word: [fleet, gitjob, clusterregistration]}
    settings:
      home: {flags: [namespace], env: [NAMESPACE], fallback: $own}
    election:
      - {name: fleet-cleanup-lock, scope: $home}
    watches:
      - resources:
          [namespaces, secrets, serviceaccounts, roles.rbac.authorization.k8s.io,
           rolebindings.rbac.authorization.k8s.io, clusterroles.rbac.authorization.k8s.io,
           clusterrolebindings.rbac.authorization.k8s.io]

  fleet-cleanup-jobs:
    title: Fleet cleanup job
    source: "rancher/fleet: internal/cmd/cli/cleanup"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet]
    when: {word: cleanup}
    needs:
      - verbs: [list, delete]
        resources: [jobs.batch]
        scope: $cluster
        level: likely
        when: {word: gitjob}
        why: removing finished Jobs
      - verbs: [list]
        resources: [clusters.fleet.cattle.io, clusterregistrations.fleet.cattle.io]
        scope: $cluster
        level: likely
        when: {word: clusterregistration}
        why: finding stale registrations

  # It reads its bundles from the management cluster, under another identity.
  fleet-agent:
    title: Fleet agent
    source: "rancher/fleet: internal/cmd/agent"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet-agent]
    daemon: [fleetagent]
    since: 0.13.0
    unless: {word: [register, clusterstatus]}
    settings:
      home: {flags: [namespace], env: [NAMESPACE], fallback: $own}
    election:
      - {name: fleet-agent, scope: $home}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: fleet-agent, why: its credentials}
