version: 1
profiles:
  rollout-operator:
    title: Grafana rollout-operator
    source: "grafana/rollout-operator: cmd/rollout-operator, pkg/controller"
    method: read
    releases: [0.17.0, 0.38.1]
    images: [grafana/rollout-operator]
    daemon: [rollout-operator]
    hidden_by: [remote]
    settings:
      scope: {flags: [kubernetes.namespace], fallback: $own}
      remote: {flags: [kubernetes.api-url]}
    watches:
      - resources: [statefulsets.apps, pods]
