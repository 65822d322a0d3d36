version: 1
profiles:
  opentelemetry-collector:
    title: OpenTelemetry Collector
    source: "open-telemetry/opentelemetry-collector-contrib: processor/k8sattributesprocessor, in the copies that
      aws-observability/aws-otel-collector carries; at no known release, receiver/k8sclusterreceiver, k8seventsreceiver,
      kubeletstatsreceiver and awscontainerinsightreceiver, extension/observer/k8sobserver"
    method: read
    releases: [0.98.0, 0.156.0]
    images:
      [opentelemetry-collector, opentelemetry-collector-contrib, opentelemetry-collector-k8s,
       splunk-otel-collector, splunk-otel-collector-fips, aws-otel-collector, signoz-otel-collector,
       sumologic-otel-collector, dynatrace-otel-collector, nrdot-collector, nrdot-collector-k8s, elastic-otel-collector]
    daemon: [otelcol, otelcol-contrib, otelcol-k8s, otelcontribcol, awscollector, signoz-otel-collector, otelcol-sumo]
    unless: {word: migrate}
    recognised: any other image that is given such a configuration
    config: file
    config_text: '(?ms)^service:.*^\s+pipelines:'
    hidden_by: [set]
    settings:
      file: {flags: [config], repeats: true, fallback: /etc/otelcol*/config.yaml}
      set: {flags: [set]}
      state: {text: '(?m)^\s*(- |receivers:\s*\[(.*[ ,])?)k8s_cluster\b'}
      events: {text: '(?m)^\s*(- |receivers:\s*\[(.*[ ,])?)k8s_events\b'}
      kubelet: {text: '(?m)^\s*(- |receivers:\s*\[(.*[ ,])?)kubelet_?stats\b'}
      token: {text: 'auth_type:\s*["'']?serviceAccount'}
      insights: {text: '(?m)^\s*(- |receivers:\s*\[(.*[ ,])?)awscontainerinsightreceiver\b'}
      observer: {text: '(?m)^\s*(- |extensions:\s*\[(.*[ ,])?)k8s_observer\b'}
      no_pods: {text: 'observe_pods:\s*false'}
      elsewhere: {text: 'auth_type:\s*"?kubeConfig'}
    # A pattern cannot tell which namespaces the receiver is kept to.
    watches:
      - resources: [pods, deployments.apps, daemonsets.apps, statefulsets.apps, replicasets.apps]
        scope: $anywhere
        when: {state: true, elsewhere: false}
        level: likely
        why: its k8s_cluster receiver
      - resources: [events]
        also: [events.events.k8s.io]
        scope: $anywhere
        when: {events: true, elsewhere: false}
        level: likely
        why: its k8s_events receiver
      - resources: [pods]
        scope: $anywhere
        when: {observer: true, no_pods: false, elsewhere: false}
        level: likely
        why: its k8s_observer extension
      - {resources: [nodes, pods], when: {insights: true}, level: likely, why: its Container Insights receiver}
    needs:
      - verbs: [get]
        resources: [nodes/stats]
        when: {kubelet: true, token: true, elsewhere: false}
        level: likely
        why: its kubeletstats receiver
