version: 1
profiles:
  prometheus-adapter:
    title: Prometheus Adapter
    source: "kubernetes-sigs/prometheus-adapter: cmd/adapter"
    method: read
    releases: [0.10.0, 0.12.0]
    images: [prometheus-adapter, k8s-prometheus-adapter, k8s-prometheus-adapter-amd64]
    daemon: [adapter]
    aggregated: true
    config: file
    hidden_by: [remote]
    settings:
      file: {flags: [config]}
      remote: {flags: [lister-kubeconfig]}
      resources: {text: '(?m)^"?resourceRules"?:'}
    watches:
      - {resources: [pods, nodes], when: {resources: true}}
