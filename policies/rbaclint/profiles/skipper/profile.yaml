version: 1
profiles:
  skipper:
    title: Skipper
    source: "zalando/skipper: config/config.go, dataclients/kubernetes/clusterclient.go"
    method: read
    releases: [0.21.0, 0.27.65]
    images: [zalando/skipper, teapot/skipper]
    daemon: [skipper]
    when: {kubernetes: true, inside: true}
    hidden_by: [file]
    settings:
      kubernetes: {flags: [kubernetes], switch: true}
      inside: {flags: [kubernetes-in-cluster], switch: true}
      file: {flags: [config-file]}
      scope: {flags: [kubernetes-namespace], fallback: $cluster, narrow: pass -kubernetes-namespace=%s}
      slices: {flags: [enable-kubernetes-endpointslices], switch: true}
    # It polls, and opens no watch.
    needs:
      - {verbs: [list], resources: [ingresses.networking.k8s.io, services], scope: $scope, why: building its routes}
      - {verbs: [list], resources: [endpoints], scope: $scope, when: {slices: false}, why: building its routes}
      - {verbs: [list], resources: [endpointslices.discovery.k8s.io], scope: $scope, when: {slices: true}, why: building its routes}
