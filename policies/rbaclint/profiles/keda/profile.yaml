version: 1
profiles:
  keda:
    title: KEDA
    source: 'kedacore/keda: cmd/operator/main.go, pkg/util/watch.go'
    method: read
    releases: [2.0.0, 2.10.0, 2.20.2]
    images: [keda]
    daemon: [keda]
    since: 2.0.0
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: set WATCH_NAMESPACE to %s}
    watches:
      - {resources: [scaledobjects.keda.sh, scaledjobs.keda.sh, horizontalpodautoscalers.autoscaling]}
      - {resources: [triggerauthentications.keda.sh], since: 2.10.0}
      - {resources: [clustertriggerauthentications.keda.sh], level: likely, since: 2.10.0}
