version: 1
profiles:
  cluster-proportional-vertical-autoscaler:
    title: Cluster proportional vertical autoscaler
    source: "kubernetes-sigs/cluster-proportional-vertical-autoscaler: pkg/autoscaler/k8sclient"
    method: read
    releases: [0.8.4, 0.8.9]
    images: [cpa/cpvpa, cpvpa-amd64, cpvpa-arm64]
    daemon: [cpvpa]
    needs:
      - {verbs: [list], resources: [nodes], scope: $cluster, why: measuring the cluster}
