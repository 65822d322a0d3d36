version: 1
profiles:
  greptimedb-operator:
    title: GreptimeDB Operator
    source: "GreptimeTeam/greptimedb-operator: cmd/operator, controllers"
    method: read
    releases: [0.1.0, 0.6.0]
    images: [greptimedb-operator]
    daemon: [greptimedb-operator]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: greptimedb-operator, when: {elect: true}}
    watches:
      - resources: [greptimedbclusters.greptime.io, greptimedbstandalones.greptime.io, services, statefulsets.apps, deployments.apps]
