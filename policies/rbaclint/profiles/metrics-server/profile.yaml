version: 1
profiles:
  metrics-server:
    title: metrics-server
    source: 'kubernetes-sigs/metrics-server: pkg/server, manifests/base/rbac.yaml'
    method: read
    releases: [0.3.6, 0.5.0, 0.9.0]
    images:
      [metrics-server/metrics-server, bitnami/metrics-server, metrics-server-amd64, rancher/metrics-server,
       hardened-k8s-metrics-server]
    generic_images: [metrics-server]
    signs:
      flags:
        [cert-dir, kubelet-preferred-address-types, kubelet-insecure-tls, kubelet-use-node-status-port, metric-resolution]
      groups: [metrics.k8s.io]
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
