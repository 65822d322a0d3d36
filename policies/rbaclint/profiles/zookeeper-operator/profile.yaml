version: 1
profiles:
  zookeeper-operator:
    title: Pravega's ZooKeeper Operator
    source: "pravega/zookeeper-operator: main.go, controllers"
    method: read
    releases: [0.2.14, 0.2.15]
    images: [pravega/zookeeper-operator]
    daemon: [zookeeper-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources: [zookeeperclusters.zookeeper.pravega.io, statefulsets.apps, services, pods]
