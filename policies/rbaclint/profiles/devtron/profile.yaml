# Devtron keeps its clusters in a database, and reaches its own as the pod's account unless that entry has a token.
version: 1
profiles:
  devtron:
    title: Devtron
    source: "devtron-labs/devtron: pkg/k8s/informer, pkg/cluster/ClusterService.go"
    method: read
    releases: [0.7.0, 2.2.0]
    images: [devtron/devtron, devtron/hyperion]
    watches:
      - {resources: [namespaces], level: likely}

  devtron-kubelink:
    title: Devtron kubelink
    source: "devtron-labs/devtron-services cee186b: kubelink/pkg/k8sInformer"
    method: read
    images: [devtron/kubelink]
    when: {cache: true}
    settings:
      cache: {env: [ENABLE_HELM_RELEASE_CACHE], switch: true, fallback: "true"}
    watches:
      - {resources: [secrets], level: likely, why: its cache of Helm releases}

  devtron-kubewatch:
    title: Devtron kubewatch
    source: "devtron-labs/devtron-services cee186b: kubewatch/pkg/informer/cluster/argoCD"
    method: read
    images: [devtron/kubewatch]
    when: {applications: true, external: false}
    settings:
      applications: {env: [ACD_INFORMER], switch: true, fallback: "true"}
      external: {env: [CD_EXTERNAL_REST_LISTENER], switch: true}
      scope: {env: [ACD_NAMESPACE], fallback: $anywhere}
    watches:
      - {resources: [applications.argoproj.io], level: likely}

  devtron-services:
    title: Devtron
    source: "devtron-labs/devtron-services cee186b: git-sensor, lens, image-scanner, chart-sync"
    method: read
    images: [devtron/git-sensor, devtron/lens, devtron/image-scanner, devtron/chart-sync]
    no_requests: true
