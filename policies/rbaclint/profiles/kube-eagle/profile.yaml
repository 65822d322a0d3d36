version: 1
profiles:
  kube-eagle:
    title: Kube Eagle
    source: "cloudworkz/kube-eagle: kubernetes/client.go"
    method: read
    releases: [1.0.0, 1.1.4]
    images: [kube-eagle]
    needs:
      - verbs: [list]
        resources: [nodes, pods, nodes.metrics.k8s.io, pods.metrics.k8s.io]
        scope: $cluster
        why: its metrics
