version: 1
profiles:
  loggie:
    title: Loggie
    source: "loggie-io/loggie: cmd/loggie, pkg/discovery/kubernetes"
    method: read
    releases: [1.3.0, 1.5.0]
    images: [loggieio/loggie]
    config: file
    hidden_by: [remote]
    settings:
      file: {flags: [config.system], fallback: loggie.yml}
      discovers: {key: [loggie, discovery, enabled]}
      machine: {key: [loggie, discovery, kubernetes, vmMode]}
      remote: {key: [loggie, discovery, kubernetes, kubeconfig]}
    watches:
      - when: {discovers: true, machine: false}
        resources: [pods, nodes, logconfigs.loggie.io, clusterlogconfigs.loggie.io, sinks.loggie.io, interceptors.loggie.io]
