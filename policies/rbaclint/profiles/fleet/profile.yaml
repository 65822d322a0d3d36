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
    watches:
      - resources:
          [bundles.fleet.cattle.io, bundledeployments.fleet.cattle.io, clusters.fleet.cattle.io,
           clustergroups.fleet.cattle.io]

  fleet-gitjob:
    title: Fleet GitOps controller
    source: "rancher/fleet: internal/cmd/controller/gitops"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet]
    daemon: [fleetcontroller]
    when: {word: gitjob}
    watches:
      - resources: [gitrepos.fleet.cattle.io, jobs.batch]

  fleet-helmops:
    title: Fleet HelmOps controller
    source: "rancher/fleet: internal/cmd/controller/helmops"
    method: read
    releases: [0.13.0, 0.16.1]
    images: [rancher/fleet]
    daemon: [fleetcontroller]
    when: {word: helmops}
    watches:
      - resources: [helmops.fleet.cattle.io]
