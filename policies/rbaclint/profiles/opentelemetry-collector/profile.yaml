version: 1
profiles:
  opentelemetry-collector:
    title: OpenTelemetry Collector
    source: 'open-telemetry/opentelemetry-collector-contrib: processor/k8sattributesprocessor/README.md, receiver/k8sclusterreceiver'
    method: read
    images:
      [opentelemetry-collector, opentelemetry-collector-contrib, opentelemetry-collector-k8s,
       splunk-otel-collector, splunk-otel-collector-fips]
    daemon: [otelcol, otelcol-contrib, otelcol-k8s, otelcontribcol]
    config: file
    hidden_by: [set]
    settings:
      file: {flags: [config], repeats: true, fallback: /etc/otelcol*/config.yaml}
      set: {flags: [set]}
      cluster: {text: '(?m)^\s*(- |receivers:\s*\[(.*[ ,])?)k8s_cluster\b'}
      elsewhere: {text: 'auth_type:\s*"?kubeConfig'}
    # A pattern cannot tell which namespaces the receiver is kept to.
    watches:
      - resources: [pods, deployments.apps, daemonsets.apps, statefulsets.apps, replicasets.apps]
        scope: $anywhere
        when: {cluster: true, elsewhere: false}
        level: likely
        why: its k8s_cluster receiver
