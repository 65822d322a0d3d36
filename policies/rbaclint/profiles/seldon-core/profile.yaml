version: 1
profiles:
  seldon-core:
    title: Seldon Core operator
    source: "SeldonIO/seldon-core: operator/main.go, operator/controllers"
    method: read
    releases: [1.15.1, 1.18.2]
    images: [seldon-core-operator]
    daemon: [manager]
    settings:
      # The variable wins over the flag.
      scope: {env: [WATCH_NAMESPACE], fallback: $flagged, narrow: "set WATCH_NAMESPACE to %s"}
      flagged: {flags: [namespace], fallback: $cluster}
    watches:
      - resources: [seldondeployments.machinelearning.seldon.io, deployments.apps, services]
