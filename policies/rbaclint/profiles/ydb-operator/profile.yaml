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
      - resources: [databases.ydb.tech, storages.ydb.tech, statefulsets.apps, configmaps, services]
      - {resources: [databasenodesets.ydb.tech], since: 0.4.38, long_standing: true}
      - {resources: [remotedatabasenodesets.ydb.tech], since: 0.5.0, long_standing: true}
