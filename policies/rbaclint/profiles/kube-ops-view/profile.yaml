version: 1
profiles:
  kube-ops-view:
    title: Kubernetes Operational View
    source: "hjacobs/kube-ops-view: kube_ops_view"
    method: read
    releases: [19.9.0, 20.4.0]
    images: [kube-ops-view]
    hidden_by: [remote]
    unless: {mock: true}
    settings:
      mock: {switch: true, flags: [mock, m], env: [MOCK]}
      remote: {flags: [clusters, cluster-registry-url], env: [CLUSTERS, CLUSTER_REGISTRY_URL, KUBECONFIG_PATH]}
    needs:
      - {verbs: [list], resources: [nodes, pods], scope: $cluster, why: drawing the cluster}
      - {verbs: [list], resources: [nodes.metrics.k8s.io, pods.metrics.k8s.io], scope: $cluster, level: optional,
         why: showing usage}
