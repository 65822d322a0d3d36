version: 1
profiles:
  everest-operator:
    title: Percona Everest operator
    source: "percona/everest-operator: cmd/main.go, internal/controller"
    method: read
    releases: [1.0.0, 1.9.0]
    images: [percona/everest-operator]
    daemon: [manager]
    settings:
      scope: {env: [DB_NAMESPACES], fallback: $cluster}
    watches:
      - level: likely
        resources:
          [databaseclusters.everest.percona.com, databaseengines.everest.percona.com,
           databaseclusterbackups.everest.percona.com, databaseclusterrestores.everest.percona.com]
