version: 1
profiles:
  tidb-operator:
    title: TiDB Operator
    source: "pingcap/tidb-operator: cmd/controller-manager, pkg/controller"
    method: read
    releases: [1.5.5, 1.6.1, 1.6.6]
    images: [pingcap/tidb-operator]
    when: {word: tidb-controller-manager}
    settings:
      everywhere: {switch: true, flags: [cluster-scoped], fallback: "true"}
      scope:
        env: [NAMESPACE]
        fallback: $own
        cluster_unless: {everywhere: false}
        narrow: "pass -cluster-scoped=false and install it in %s"
    watches:
      - resources: [tidbclusters.pingcap.com, statefulsets.apps, services, pods, persistentvolumeclaims, secrets]
