version: 1
profiles:
  bitpoke-mysql-operator:
    title: Bitpoke MySQL Operator
    source: "bitpoke/mysql-operator: cmd/mysql-operator, pkg/controller"
    method: read
    releases: [0.5.3, 0.6.3]
    images: [bitpoke/mysql-operator]
    daemon: [mysql-operator]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
    watches:
      - resources:
          [mysqlclusters.mysql.presslabs.org, mysqlbackups.mysql.presslabs.org, mysqldatabases.mysql.presslabs.org,
           mysqlusers.mysql.presslabs.org, statefulsets.apps, services, configmaps, secrets, pods, jobs.batch,
           poddisruptionbudgets.policy]
