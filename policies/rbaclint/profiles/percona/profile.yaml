version: 1
profiles:
  percona-mongodb-operator:
    title: Percona Operator for MongoDB
    source: "percona/percona-server-mongodb-operator: cmd/manager, pkg/controller"
    method: read
    releases: [1.16.0, 1.22.0]
    images: [percona-server-mongodb-operator]
    daemon: [percona-server-mongodb-operator]
    settings: &settings
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
    election:
      - {name: 08db0feb.percona.com, when: {elect: true}, since: 1.12.0, long_standing: true}
    watches:
      - resources:
          [perconaservermongodbs.psmdb.percona.com, perconaservermongodbbackups.psmdb.percona.com,
           perconaservermongodbrestores.psmdb.percona.com, pods]

  percona-xtradb-operator:
    title: Percona Operator for XtraDB Cluster
    source: "percona/percona-xtradb-cluster-operator: cmd/manager, pkg/controller"
    method: read
    releases: [1.14.0, 1.19.0]
    images: [percona-xtradb-cluster-operator]
    daemon: [percona-xtradb-cluster-operator]
    # Older releases publish their HAProxy and backup images under the same name.
    when: {operator: true}
    settings:
      <<: *settings
      operator: {env: [OPERATOR_NAME]}
    election:
      - {name: 08db1feb.percona.com, when: {elect: true}, since: 1.11.0, long_standing: true}
    watches:
      - resources:
          [perconaxtradbclusters.pxc.percona.com, perconaxtradbclusterbackups.pxc.percona.com,
           perconaxtradbclusterrestores.pxc.percona.com]

  percona-postgres-operator:
    title: Percona Operator for PostgreSQL
    source: "percona/percona-postgresql-operator: cmd/postgres-operator, percona/controller, internal/controller"
    method: read
    releases: [2.4.1, 3.0.0]
    images: [percona-postgresql-operator]
    daemon: [postgres-operator]
    # Older releases publish their database images under the same name.
    when: {operator: true}
    settings:
      operator: {env: [PGO_NAMESPACE]}
      scope: {env: [PGO_TARGET_NAMESPACE, WATCH_NAMESPACE], fallback: $several, narrow: "set WATCH_NAMESPACE to %s"}
      several: {env: [PGO_TARGET_NAMESPACES], fallback: $cluster}
    watches:
      - resources: [perconapgclusters.pgv2.percona.com]
      - resources:
          [perconapgbackups.pgv2.percona.com, perconapgrestores.pgv2.percona.com, perconapgupgrades.pgv2.percona.com,
           pods, configmaps, endpoints, persistentvolumeclaims, secrets, services, serviceaccounts, deployments.apps,
           statefulsets.apps, jobs.batch, cronjobs.batch, poddisruptionbudgets.policy, roles.rbac.authorization.k8s.io,
           rolebindings.rbac.authorization.k8s.io]
        since: 2.4.0
      - resources:
          [postgresclusters.postgres-operator.crunchydata.com, pgupgrades.postgres-operator.crunchydata.com,
           pgadmins.postgres-operator.crunchydata.com]
        since: 2.4.0
        before: 3.0.0
      - resources:
          [postgresclusters.upstream.pgv2.percona.com, pgupgrades.upstream.pgv2.percona.com,
           pgadmins.upstream.pgv2.percona.com]
        since: 3.0.0
