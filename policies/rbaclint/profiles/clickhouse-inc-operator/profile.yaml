version: 1
profiles:
  clickhouse-inc-operator:
    title: ClickHouse's own operator
    source: "ClickHouse/clickhouse-operator: cmd, internal/controller"
    method: read
    releases: [0.0.1, 0.0.2]
    images: [clickhouse/clickhouse-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s", since: 0.0.2}
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: d4ceba06.clickhouse.com, when: {elect: true}}
    watches:
      - resources:
          [clickhouseclusters.clickhouse.com, keeperclusters.clickhouse.com, statefulsets.apps, configmaps, secrets,
           services, pods]
      - {resources: [poddisruptionbudgets.policy], level: likely}
