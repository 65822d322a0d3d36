version: 1
profiles:
  milvus-operator:
    title: Milvus Operator
    source: "zilliztech/milvus-operator: main.go, pkg/manager, pkg/controllers"
    method: read
    releases: [1.2.0, 1.3.8]
    images: [milvus-operator]
    daemon: [manager]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 71808ec5.milvus.io, when: {elect: true}}
    watches:
      - resources: [milvuses.milvus.io]
      - {resources: [secrets], since: 1.3.8}
