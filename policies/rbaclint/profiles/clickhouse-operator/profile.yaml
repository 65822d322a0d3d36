version: 1
profiles:
  clickhouse-operator:
    title: Altinity ClickHouse operator
    source: "Altinity/clickhouse-operator: cmd/operator, pkg/controller/chi"
    method: read
    releases: [0.23.0, 0.25.0, 0.25.6]
    images: [altinity/clickhouse-operator, bitnami/clickhouse-operator, bitnamilegacy/clickhouse-operator]
    daemon: [clickhouse-operator]
    # Its configuration has the namespace, which is its own by default.
    watches:
      - scope: $own
        level: likely
        resources:
          [clickhouseinstallations.clickhouse.altinity.com, clickhouseinstallationtemplates.clickhouse.altinity.com,
           clickhouseoperatorconfigurations.clickhouse.altinity.com, services, configmaps, pods, statefulsets.apps]
      - {resources: [endpoints], also: [endpointslices.discovery.k8s.io], scope: $own, level: likely}
