version: 1
profiles:
  heapster:
    title: Heapster
    source: "kubernetes-retired/heapster: metrics"
    method: read
    releases: [1.3.0, 1.5.4]
    images: [heapster, heapster-amd64, heapster-arm64]
    daemon: [heapster]
    watches:
      - {resources: [pods, nodes, namespaces], condition: unless its source names another identity}
