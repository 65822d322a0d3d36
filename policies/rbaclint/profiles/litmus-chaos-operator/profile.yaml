version: 1
profiles:
  litmus-chaos-operator:
    title: Litmus chaos operator
    source: "litmuschaos/chaos-operator: main.go, controllers"
    method: read
    releases: [3.0.0, 3.18.0]
    images: [litmuschaos/chaos-operator]
    daemon: [chaos-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: chaos-operator.lock, when: {elect: true}}
    watches:
      - resources: [chaosengines.litmuschaos.io, pods]
