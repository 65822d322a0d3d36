version: 1
profiles:
  dapr-operator:
    title: Dapr operator
    source: "dapr/dapr: pkg/operator, cmd/operator/options"
    method: read
    releases: [1.14.4, 1.18.3]
    images: [dapr/operator, daprio/operator]
    daemon: [operator]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
      alone: {switch: true, flags: [disable-leader-election]}
    election:
      - {name: operator.dapr.io, when: {alone: false}}
    watches:
      - {resources: [deployments.apps, statefulsets.apps, services, subscriptions.dapr.io], level: likely}

  dapr-injector:
    title: Dapr sidecar injector
    source: "dapr/dapr: pkg/injector/service"
    method: read
    releases: [1.14.4, 1.18.3]
    images: [dapr/injector, daprio/injector]
    daemon: [injector]
    needs:
      - {verbs: [list], resources: [serviceaccounts], scope: $cluster, level: likely, why: finding who may create pods}

  dapr-sentry:
    title: Dapr Sentry
    source: "dapr/dapr: pkg/sentry/server"
    method: read
    releases: [1.14.4, 1.18.3]
    images: [dapr/sentry, daprio/sentry]
    daemon: [sentry]
    unless: {mode: standalone}
    settings:
      home: {env: [NAMESPACE], fallback: $own}
      mode: {flags: [mode]}
    watches:
      - {resources: [pods, configurations.dapr.io], level: likely}
    needs:
      - verbs: [get]
        resources: [secrets, configmaps]
        scope: $home
        name: dapr-trust-bundle
        level: likely
        why: its trust bundle
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io]
        level: likely
        why: checking who asks for a certificate

  dapr-scheduler:
    title: Dapr scheduler
    source: "dapr/dapr: pkg/scheduler/server/internal/controller"
    method: read
    releases: [1.14.4, 1.18.3]
    images: [dapr/scheduler, daprio/scheduler]
    daemon: [scheduler]
    since: 1.15.0
    when: {mode: kubernetes}
    settings:
      mode: {flags: [mode]}
    watches:
      - resources: [namespaces]
