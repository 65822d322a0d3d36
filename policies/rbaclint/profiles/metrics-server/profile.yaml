version: 1
profiles:
  metrics-server:
    title: metrics-server
    source: 'kubernetes-sigs/metrics-server v0.7.2: pkg/server, manifests/base/rbac.yaml'
    method: read
    images: [metrics-server, metrics-server-amd64]
    daemon: [metrics-server]
    aggregated: true
    watches:
      - {resources: [nodes, pods]}
    needs:
      - {verbs: [get], resources: [nodes/stats], before: 0.6.0, why: scraping kubelets}
      - verbs: [get]
        resources: [nodes/metrics]
        since: 0.6.0
        long_standing: true
        why: scraping kubelets
