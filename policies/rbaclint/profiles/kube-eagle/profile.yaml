version: 1
profiles:
  kube-eagle:
    title: Kube Eagle
    source: "cloudworkz/kube-eagle 0f01836: kubernetes/client.go"
    method: read
    images: [kube-eagle]
    needs:
      - verbs: [list]
        resources: [nodes, pods, nodes.metrics.k8s.io, pods.metrics.k8s.io]
        scope: $cluster
        why: its metrics
