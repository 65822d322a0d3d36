version: 1
profiles:
  # Its needs come from its scrape configuration: see sources/components/prometheus.
  promtail:
    title: Promtail
    source: "grafana/loki: clients/pkg/promtail, which uses Prometheus's discovery"
    method: read
    releases: [2.8.0, 3.5.1]
    images: [promtail]
    daemon: [promtail]
    config: file
    settings:
      file: {flags: [config.file], fallback: /etc/promtail/config.yml}
      pod_logs: {mount: ^/var/log/pods}
