version: 1
profiles:
  telepresence-traffic-manager:
    title: Telepresence traffic manager
    source: "telepresenceio/telepresence: cmd/traffic/cmd/manager"
    method: read
    releases: [2.17.0, 2.19.0, 2.20.2]
    images: [tel2]
    daemon: [traffic]
    # Later releases were not read, and may take their namespaces from elsewhere.
    before: 2.21.0
    unless: {word: [agent, agent-init]}
    settings:
      scope: {env: [MANAGED_NAMESPACES], fallback: $cluster, narrow: "set MANAGED_NAMESPACES to %s"}
    watches:
      - {resources: [services], verbs: [watch], before: 2.19.0, level: likely}
      - {resources: [services, pods, deployments.apps], since: 2.19.0, level: likely}
      - {resources: [replicasets.apps, statefulsets.apps], since: 2.20.0, level: likely}
