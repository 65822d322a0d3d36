version: 1
profiles:
  kube-resource-report:
    title: Kubernetes Resource Report
    source: "hjacobs/kube-resource-report: kube_resource_report"
    method: read
    releases: ["0.8", 20.10.0]
    images: [kube-resource-report]
    hidden_by: [remote]
    settings:
      remote: {flags: [clusters, cluster-registry]}
    needs:
      - {verbs: [list], resources: [namespaces, nodes, pods], scope: $cluster, why: its report}
      - {verbs: [list], resources: [nodes.metrics.k8s.io, pods.metrics.k8s.io], scope: $cluster, level: optional,
         why: reporting usage}
