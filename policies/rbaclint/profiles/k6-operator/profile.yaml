version: 1
profiles:
  k6-operator:
    title: k6 Operator
    source: "grafana/k6-operator: cmd, internal/controller"
    method: read
    releases: [0.0.16, 1.6.0]
    images: [k6-operator]
    daemon: [manager]
    # The runner's image has the same name.
    when: {word: manager}
    settings: &settings
      scope: {env: [WATCH_NAMESPACES, WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches: &watches
      - resources: [jobs.batch, pods]
      - {resources: [testruns.k6.io], since: 0.0.11, long_standing: true}

  k6-operator-bitnami:
    title: k6 Operator
    source: "grafana/k6-operator: cmd, internal/controller"
    method: read
    releases: [0.0.16, 1.6.0]
    images: [grafana-k6-operator]
    daemon: [manager]
    settings: *settings
    watches: *watches
