version: 1
profiles:
  ydb-operator:
    title: YDB operator
    source: "ydb-platform/ydb-kubernetes-operator: cmd, internal/controllers"
    method: read
    releases: [0.5.20, 0.8.0]
    images: [ydb-kubernetes-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: a14e577a.ydb.tech, when: {elect: true}}
    watches:
      - resources:
          [databases.ydb.tech, storages.ydb.tech, databasenodesets.ydb.tech, remotedatabasenodesets.ydb.tech,
           statefulsets.apps, configmaps, services]
