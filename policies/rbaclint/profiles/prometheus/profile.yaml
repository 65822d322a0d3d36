version: 1
profiles:
  prometheus:
    title: Prometheus
    source: 'prometheus/prometheus: discovery/kubernetes/kubernetes.go'
    method: read
    releases: [2.10.0, 2.34.0, 3.14.0]
    images: [prometheus]
    daemon: [prometheus]
    recognised: any other image that is given such a configuration
    config: file
    config_text: 'kubernetes_sd_configs:'
    settings:
      file: {flags: [config.file], fallback: /etc/prometheus/prometheus.yml}
