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

  mongodb-kubernetes:
    title: MongoDB Controllers for Kubernetes
    source: "mongodb/mongodb-kubernetes: main.go, controllers/operator"
    method: read
    releases: [1.2.0, 1.10.0]
    images: [mongodb/mongodb-kubernetes]
    daemon: [mongodb-kubernetes-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], all: "*", fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      kinds: {flags: [watch-resource], repeats: true}
    watches:
      - resources:
          [mongodb.mongodb.com, mongodbusers.mongodb.com, opsmanagers.mongodb.com,
           mongodbcommunity.mongodbcommunity.mongodb.com, mongodbsearch.mongodb.com]
        only: kinds
      - {resources: [secrets, configmaps], when: {kinds: mongodb}}
