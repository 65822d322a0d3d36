version: 1
profiles:
  redpanda-operator:
    title: Redpanda Operator
    source: "redpanda-data/redpanda-operator 0ab8019: operator/cmd/run, operator/internal/controller/redpanda"
    method: read
    releases: [26.2.1]
    images: [redpandadata/redpanda-operator]
    # The brokers' sidecar and the hooks share the image.
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      clusters: {switch: true, flags: [enable-redpanda-controllers], fallback: "true"}
      operator: {flags: [configurator-tag]}
    when: {operator: true}
    watches:
      - resources: [topics.cluster.redpanda.com, users.cluster.redpanda.com, schemas.cluster.redpanda.com]
      - {resources: [redpandas.cluster.redpanda.com], when: {clusters: true}}
