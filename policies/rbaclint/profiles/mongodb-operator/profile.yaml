version: 1
profiles:
  mongodb-community-operator:
    title: MongoDB Community Operator
    source: "mongodb/mongodb-kubernetes-operator: cmd/manager, controllers"
    method: read
    releases: [0.10.0, 0.13.0]
    images: [mongodb-kubernetes-operator]
    daemon: [entrypoint, manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], all: "*", fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources: [mongodbcommunity.mongodbcommunity.mongodb.com, secrets, configmaps, statefulsets.apps]
