version: 1
profiles:
  oracle-database-operator:
    title: Oracle Database operator
    source: "oracle/oracle-database-operator: main.go, controllers"
    method: read
    releases: [1.2.0, 2.1.0]
    generic_images: [database/operator]
    signs: {groups: [database.oracle.com], env: [RECONCILE_INTERVAL]}
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {flags: [enable-leader-election], switch: true}
    election:
      - {name: a9d608ea.oracle.com, when: {elect: true}}
    watches:
      - resources:
          [autonomousdatabases.database.oracle.com, singleinstancedatabases.database.oracle.com,
           shardingdatabases.database.oracle.com, dbcssystems.database.oracle.com, dataguardbrokers.database.oracle.com,
           pods, services, secrets, statefulsets.apps]
