version: 1
profiles:
  opentelemetry-collector:
    title: OpenTelemetry Collector
    source: 'open-telemetry/opentelemetry-collector-contrib: processor/k8sattributesprocessor/README.md'
    method: read
    images: [opentelemetry-collector, opentelemetry-collector-contrib, opentelemetry-collector-k8s]
    daemon: [otelcol, otelcol-contrib, otelcol-k8s, otelcontribcol]
    config: file
    hidden_by: [set]
    settings:
      file: {flags: [config], repeats: true, fallback: /etc/otelcol*/config.yaml}
      set: {flags: [set]}
