version: 1
profiles:
  dapr-operator:
    title: Dapr operator
    source: "dapr/dapr: pkg/operator, cmd/operator/options"
    method: read
    releases: [1.18.3]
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
    releases: [1.18.3]
    images: [dapr/injector, daprio/injector]
    daemon: [injector]
    needs:
      - {verbs: [list], resources: [serviceaccounts], scope: $cluster, level: likely, why: finding who may create pods}
