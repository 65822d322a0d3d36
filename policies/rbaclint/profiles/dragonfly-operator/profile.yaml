version: 1
profiles:
  dragonfly-operator:
    title: Dragonfly Operator
    source: "dragonflydb/dragonfly-operator: cmd, internal/controller"
    method: read
    releases: [1.1.0, 1.6.1]
    images: [dragonflydb/operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      local: {switch: true, flags: [watch-current-namespace]}
    watches:
      - {resources: &kinds [dragonflies.dragonflydb.io, pods, services, statefulsets.apps], when: {local: false}}
      - {resources: *kinds, scope: $own, when: {local: true}}
      - {resources: [networkpolicies.networking.k8s.io], since: 1.5.0, when: {local: false}}
      - {resources: [networkpolicies.networking.k8s.io], scope: $own, since: 1.5.0, when: {local: true}}
      - {resources: [configmaps], since: 1.6.0, when: {local: false}}
      - {resources: [configmaps], scope: $own, since: 1.6.0, when: {local: true}}
