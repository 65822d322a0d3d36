version: 1
profiles:
  submariner-operator:
    title: Submariner operator
    source: "submariner-io/submariner-operator: main.go, controllers"
    method: read
    releases: [0.16.7, 0.18.1]
    images: [submariner-operator]
    daemon: [submariner-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources: [submariners.submariner.io, servicediscoveries.submariner.io, deployments.apps, daemonsets.apps]
