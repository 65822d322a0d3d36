version: 1
profiles:
  wavefront-collector:
    title: Wavefront collector
    source: "wavefrontHQ/observability-for-kubernetes: collector/cmd, collector/internal/util, collector/internal/leadership"
    method: read
    releases: [1.25.0, 1.29.2]
    images: [wavefront-kubernetes-collector, tanzu_observability/kubernetes-collector, caapm/kubernetes-collector]
    watches:
      - {resources: [pods, nodes]}
      - {resources: [namespaces], level: likely}
      - {resources: [replicasets.apps, jobs.batch], since: 1.25.0}

  wavefront-operator:
    title: Wavefront operator
    source: "wavefrontHQ/observability-for-kubernetes: operator/main.go, operator/controllers"
    method: read
    releases: [2.13.0, 2.24.0]
    images: [tanzu_observability/kubernetes-operator, caapm/kubernetes-operator]
    watches:
      - {resources: [wavefronts.wavefront.com], scope: $own}
    needs:
      - {verbs: [get], resources: [namespaces], name: default, scope: default, level: likely, why: the cluster's UID}
