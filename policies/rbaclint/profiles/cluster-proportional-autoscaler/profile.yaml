version: 1
profiles:
  cluster-proportional-autoscaler:
    title: Cluster Proportional Autoscaler
    source: "kubernetes-sigs/cluster-proportional-autoscaler: pkg/autoscaler/k8sclient"
    method: read
    releases: [1.8.0, 1.10.3]
    images: [cluster-proportional-autoscaler, cluster-proportional-autoscaler-amd64, hardened-cluster-autoscaler]
    daemon: [cluster-proportional-autoscaler]
    settings:
      home: {flags: [namespace], env: [MY_POD_NAMESPACE], fallback: $own}
      parameters: {flags: [configmap]}
    watches:
      - resources: [nodes]
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: $parameters, why: its parameters}
