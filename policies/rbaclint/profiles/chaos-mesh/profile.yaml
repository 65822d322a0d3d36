version: 1
profiles:
  chaos-mesh:
    title: Chaos Mesh controller
    source: "chaos-mesh/chaos-mesh: cmd/chaos-controller-manager"
    method: read
    releases: [2.6.3, 2.8.3]
    images: [chaos-mesh]
    daemon: [chaos-controller-manager]
    settings:
      scope: {env: [TARGET_NAMESPACE], fallback: $own, cluster_unless: {everywhere: false}, narrow: "set CLUSTER_SCOPED to false, and TARGET_NAMESPACE to %s"}
      everywhere: {env: [CLUSTER_SCOPED], fallback: "true"}
      elect: {env: [ENABLE_LEADER_ELECTION], fallback: "true"}
      home: {env: [NAMESPACE], fallback: default}
    election:
      - {name: chaos-mesh, scope: $home, when: {elect: true}}
      - {name: chaos-mesh, resources: [configmaps], scope: $home, before: 2.7.0, when: {elect: true}}
    watches:
      - {resources: [schedules.chaos-mesh.org, workflows.chaos-mesh.org, podchaos.chaos-mesh.org], level: likely}

  chaos-dashboard:
    title: Chaos Mesh dashboard
    source: "chaos-mesh/chaos-mesh: pkg/dashboard/collector, pkg/config/dashboard.go"
    method: read
    releases: [2.6.3, 2.8.3]
    images: [chaos-dashboard]
    daemon: [chaos-dashboard]
    settings:
      scope: {env: [TARGET_NAMESPACE], fallback: $own, cluster_unless: {everywhere: false}, narrow: "set CLUSTER_SCOPED to false, and TARGET_NAMESPACE to %s"}
      everywhere: {env: [CLUSTER_SCOPED], fallback: "true"}
    watches:
      - {resources: [schedules.chaos-mesh.org, workflows.chaos-mesh.org, events], level: likely}
