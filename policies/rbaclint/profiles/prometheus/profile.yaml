version: 1
profiles:
  prometheus:
    title: Prometheus
    source: 'prometheus/prometheus v3.5.0: discovery/kubernetes/kubernetes.go'
    method: read
    images: [prometheus]
    daemon: [prometheus]
    config: file
    settings:
      file: {flags: [config.file], fallback: /etc/prometheus/prometheus.yml}
