version: 1
profiles:
  percona-mysql-operator:
    title: Percona Operator for MySQL
    source: "percona/percona-server-mysql-operator: cmd/manager, pkg/controller"
    method: read
    releases: [0.8.0, 1.2.0]
    images: [percona-server-mysql-operator]
    daemon: [percona-server-mysql-operator]
    when: {word: percona-server-mysql-operator}
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 08db2feb.percona.com, when: {elect: true}}
    watches:
      - resources:
          [perconaservermysqls.ps.percona.com, perconaservermysqlbackups.ps.percona.com,
           perconaservermysqlrestores.ps.percona.com, jobs.batch]
      - {resources: [secrets], since: 1.2.0}
