version: 1
profiles:
  keda:
    title: KEDA
    source: 'kedacore/keda: cmd/operator/main.go, pkg/util/watch.go'
    method: read
    releases: [2.0.0, 2.10.0, 2.16.0, 2.20.2]
    images: [keda]
    daemon: [keda]
    since: 2.0.0
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: set WATCH_NAMESPACE to %s}
      home: {env: [KEDA_CLUSTER_OBJECT_NAMESPACE], fallback: $own}
    watches:
      - {resources: [secrets], scope: $home, since: 2.16.0}
      - {resources: [cloudeventsources.eventing.keda.sh], since: 2.16.0}
      - {resources: [clustercloudeventsources.eventing.keda.sh], level: likely, since: 2.16.0}
      - {resources: [scaledobjects.keda.sh, scaledjobs.keda.sh, horizontalpodautoscalers.autoscaling]}
      - {resources: [triggerauthentications.keda.sh], since: 2.10.0}
      - {resources: [clustertriggerauthentications.keda.sh], level: likely, since: 2.10.0}

  keda-webhooks:
    title: KEDA admission webhooks
    source: 'kedacore/keda: cmd/webhooks, apis/keda/v1alpha1/scaledobject_webhook.go'
    method: read
    releases: [2.14.0, 2.20.2]
    images: [keda-admission-webhooks]
    daemon: [keda-admission-webhooks]
    settings:
      # It does not read WATCH_NAMESPACE, which its chart sets.
      scope: {fallback: $cluster}
    # Its cache opens a watch when it first judges a ScaledObject.
    watches:
      - {resources: [scaledobjects.keda.sh, horizontalpodautoscalers.autoscaling], level: likely}
