# Stores of metrics, logs and traces, and alerting. None calls the API.
version: 1
profiles:
  alertmanager:
    title: Alertmanager
    source: "prometheus/alertmanager: go.mod"
    method: read
    images: [alertmanager]
    no_requests: true

  pushgateway:
    title: Pushgateway
    source: "prometheus/pushgateway: go.mod"
    method: read
    images: [pushgateway]
    no_requests: true

  prom-label-proxy:
    title: prom-label-proxy
    source: "prometheus-community/prom-label-proxy: go.mod"
    method: read
    images: [prom-label-proxy]
    no_requests: true

  prometheus-msteams:
    title: prometheus-msteams
    source: "prometheus-msteams/prometheus-msteams: go.mod"
    method: read
    images: [prometheus-msteams]
    no_requests: true

  karma:
    title: Karma
    source: "prymitive/karma: go.mod"
    method: read
    images: [prymitive/karma, lmierzwa/karma]
    no_requests: true

  # Thanos, Loki and Tempo link a gRPC resolver that watches Endpoints, but never make the client that registers it.
  thanos:
    title: Thanos
    source: "thanos-io/thanos: go.mod, internal/cortex/frontend/transport/handler.go"
    method: read
    images: [thanos]
    no_requests: true

  loki:
    title: Loki
    source: "grafana/loki: go.mod, vendor/github.com/grafana/dskit/httpgrpc/server"
    method: read
    images: [grafana/loki, bitnami/grafana-loki, bitnamilegacy/grafana-loki]
    no_requests: true

  loki-canary:
    title: Loki canary
    source: "grafana/loki: go.mod"
    method: read
    images: [loki-canary]
    no_requests: true

  tempo:
    title: Tempo
    source: "grafana/tempo: go.mod, vendor/github.com/grafana/dskit/httpgrpc/server"
    method: read
    images: [grafana/tempo, grafana/tempo-query, bitnami/grafana-tempo, bitnamilegacy/grafana-tempo,
             bitnami/grafana-tempo-query, bitnamilegacy/grafana-tempo-query]
    no_requests: true

  jaeger:
    title: Jaeger
    source: "jaegertracing/jaeger: go.mod"
    method: read
    images: [jaegertracing/jaeger, jaegertracing/all-in-one, jaeger-collector, jaeger-query, jaeger-agent,
             jaeger-ingester, bitnami/jaeger, bitnamilegacy/jaeger]
    no_requests: true

  vmstorage:
    title: VictoriaMetrics storage
    source: "VictoriaMetrics/VictoriaMetrics, branch cluster: app/vmstorage"
    method: read
    images: [vmstorage, bitnami/victoriametrics-vmstorage, bitnamilegacy/victoriametrics-vmstorage]
    no_requests: true

  vminsert:
    title: VictoriaMetrics insert
    source: "VictoriaMetrics/VictoriaMetrics, branch cluster: app/vminsert"
    method: read
    images: [vminsert, bitnami/victoriametrics-vminsert, bitnamilegacy/victoriametrics-vminsert]
    no_requests: true

  vmselect:
    title: VictoriaMetrics select
    source: "VictoriaMetrics/VictoriaMetrics, branch cluster: app/vmselect"
    method: read
    images: [vmselect, bitnami/victoriametrics-vmselect, bitnamilegacy/victoriametrics-vmselect]
    no_requests: true

  vmauth:
    title: vmauth
    source: "VictoriaMetrics/VictoriaMetrics: app/vmauth"
    method: read
    images: [vmauth, bitnami/victoriametrics-vmauth, bitnamilegacy/victoriametrics-vmauth]
    no_requests: true

  vmalert:
    title: vmalert
    source: "VictoriaMetrics/VictoriaMetrics: app/vmalert/notifier"
    method: read
    images: [vmalert, bitnami/victoriametrics-vmalert, bitnamilegacy/victoriametrics-vmalert]
    no_requests: true

  victoria-logs:
    title: VictoriaLogs
    source: "VictoriaMetrics/VictoriaLogs: go.mod, app"
    method: read
    images: [victoria-logs]
    no_requests: true

  grafana-image-renderer:
    title: Grafana image renderer
    source: "grafana/grafana-image-renderer: package.json"
    method: read
    images: [grafana-image-renderer]
    no_requests: true

  uptime-kuma:
    title: Uptime Kuma
    source: "louislam/uptime-kuma: package.json"
    method: read
    images: [uptime-kuma]
    no_requests: true
