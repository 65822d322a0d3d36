version: 1
profiles:
  starrocks-operator:
    title: StarRocks Operator
    source: "StarRocks/starrocks-kubernetes-operator: cmd/main.go, pkg/controllers"
    method: read
    releases: [1.9.8, 1.11.5]
    images: [starrocks/operator]
    daemon: [sroperator]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: c6c79638.starrocks.com, when: {elect: true}}
    watches:
      - resources: [starrocksclusters.starrocks.com, statefulsets.apps, deployments.apps, configmaps, services]
