version: 1
profiles:
  alloy-operator:
    title: Alloy Operator
    source: "grafana/alloy-operator: operator/watches.yaml; operator-framework/operator-sdk v1.40.0, v1.42.3: internal/helm"
    method: read
    releases: [1.1.0, 1.11.0]
    images: [grafana/alloy-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect, enable-leader-election]}
      lock: {flags: [leader-election-id]}
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - {resources: [alloys.collectors.grafana.com]}
    needs:
      - verbs: [list, watch, create]
        resources: [secrets]
        scope: $anywhere
        level: likely
        why: keeping the Helm release of each Alloy
