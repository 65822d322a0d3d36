version: 1
profiles:
  redpanda-operator:
    title: Redpanda Operator
    source: "redpanda-data/redpanda-operator 0ab8019: operator/cmd/run, operator/internal/controller/redpanda"
    method: read
    releases: [2.3.0, 25.1.3, 25.2.1, 26.2.1]
    images: [redpandadata/redpanda-operator]
    # The brokers' sidecar and the hooks share the image.
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      clusters: {switch: true, flags: [enable-redpanda-controllers], fallback: "true"}
      operator: {flags: [configurator-tag]}
      limited: {flags: [namespace]}
      full: {switch: true, flags: [operator-mode], fallback: "true"}
    when: {operator: true}
    watches:
      - {resources: [topics.cluster.redpanda.com, users.cluster.redpanda.com, schemas.cluster.redpanda.com], since: 25.2.0}
      - {resources: [redpandas.cluster.redpanda.com], since: 25.2.0, when: {clusters: true}}
      # Without a namespace, older releases run the controllers of the legacy API instead.
      - {resources: [topics.cluster.redpanda.com], before: 25.2.0, when: {full: true}}
      - resources: [redpandas.cluster.redpanda.com, users.cluster.redpanda.com, schemas.cluster.redpanda.com]
        before: 25.2.0
        when: {full: true, limited: true}
