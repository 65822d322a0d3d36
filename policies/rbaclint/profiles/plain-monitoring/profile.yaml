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

  # It links the same resolver as Loki.
  mimir:
    title: Mimir
    source: "grafana/mimir: go.mod, vendor/github.com/grafana/dskit/httpgrpc/server"
    method: read
    images: [grafana/mimir, bitnami/grafana-mimir, bitnamilegacy/grafana-mimir]
    no_requests: true

  oncall:
    title: Grafana OnCall
    source: "grafana/oncall 3666186: engine"
    method: read
    images: [grafana/oncall]
    no_requests: true

  zipkin:
    title: Zipkin
    source: "openzipkin/zipkin 878ce2a: zipkin-server"
    method: read
    images: [openzipkin/zipkin, openzipkin/zipkin-slim, bitnami/zipkin, bitnamilegacy/zipkin]
    no_requests: true

  logstash:
    title: Logstash
    source: "elastic/logstash 5e53565: logstash-core, Gemfile.template"
    method: read
    images: [logstash, logstash-oss]
    no_requests: true

  graylog:
    title: Graylog
    source: "Graylog2/graylog2-server cbcc671: graylog2-server, data-node"
    method: read
    images: [graylog/graylog, graylog/graylog-datanode]
    no_requests: true

  quickwit:
    title: Quickwit
    source: "quickwit-oss/quickwit 9fd0143: quickwit/Cargo.lock"
    method: read
    images: [quickwit/quickwit]
    no_requests: true

  openobserve:
    title: OpenObserve
    source: "openobserve/openobserve fbab9b8: Cargo.lock, src"
    method: read
    images: [openobserve]
    no_requests: true

  # It imports only helpers from apimachinery.
  signoz:
    title: SigNoz
    source: "SigNoz/signoz 9997c3d: go.mod, pkg"
    method: read
    images: [signoz/signoz, signoz/signoz-community, signoz/query-service, signoz/frontend]
    no_requests: true

  signoz-schema-migrator:
    title: SigNoz schema migrator
    source: "SigNoz/signoz-otel-collector 75a995d: cmd/signozschemamigrator"
    method: read
    images: [signoz-schema-migrator]
    no_requests: true

  signoz-migrations:
    title: SigNoz's migrations
    source: "SigNoz/signoz-otel-collector: cmd/signozotelcollector/migrate"
    method: read
    releases: [0.129.12, 0.144.7]
    images: [signoz-otel-collector]
    when: {word: migrate}
    no_requests: true

  signoz-collector:
    title: SigNoz's collector
    source: "SigNoz/signoz-otel-collector 75a995d: cmd/signozotelcollector, components"
    method: read
    images: [signoz-otel-collector]
    when: {given: true, seen: true, api: false}
    config: file
    settings:
      file: {flags: [config], repeats: true}
      given: {flags: [config]}
      seen: {text: "^"}
      api: {text: 'k8s|kube|openshift|\beks\b|awscontainerinsight'}
    no_requests: true

  # Its Kubernetes templates query the API with a token that the user enters as a macro, and not as the pod.
  zabbix-server:
    title: Zabbix server and proxy
    source: "zabbix/zabbix-docker 66a0efd: Dockerfiles; zabbix/zabbix 34f3cd7: templates/app/kubernetes_http"
    method: read
    images: [zabbix-server-pgsql, zabbix-server-mysql, zabbix-proxy-sqlite3, zabbix-proxy-mysql]
    no_requests: true

  zabbix-web:
    title: Zabbix web interface
    source: "zabbix/zabbix-docker 66a0efd: Dockerfiles"
    method: read
    images: [zabbix-web-nginx-pgsql, zabbix-web-nginx-mysql, zabbix-web-apache-pgsql, zabbix-web-apache-mysql,
             zabbix-web-service]
    no_requests: true

  zabbix-agent:
    title: Zabbix agent
    source: "zabbix/zabbix-docker 66a0efd: Dockerfiles"
    method: read
    images: [zabbix-agent, zabbix-agent2, zabbix-java-gateway, zabbix-snmptraps]
    no_requests: true

  sentry:
    title: Sentry
    source: "getsentry/sentry: requirements-frozen.txt"
    method: read
    images: [getsentry/sentry]
    no_requests: true

  snuba:
    title: Snuba
    source: "getsentry/snuba 6100926: snuba, rust_snuba"
    method: read
    images: [getsentry/snuba]
    no_requests: true

  sentry-relay:
    title: Sentry Relay
    source: "getsentry/relay: relay-server/Cargo.toml"
    method: read
    images: [getsentry/relay]
    no_requests: true

  symbolicator:
    title: Symbolicator
    source: "getsentry/symbolicator: crates/symbolicator-service/Cargo.toml"
    method: read
    images: [getsentry/symbolicator]
    no_requests: true

  vroom:
    title: Vroom
    source: "getsentry/vroom: go.mod"
    method: read
    images: [getsentry/vroom]
    no_requests: true

  sentry-taskbroker:
    title: Sentry task broker
    source: "getsentry/taskbroker: Cargo.toml"
    method: read
    images: [getsentry/taskbroker]
    no_requests: true

  langfuse:
    title: Langfuse
    source: "langfuse/langfuse 6275144: web, worker"
    method: read
    images: [langfuse/langfuse, langfuse/langfuse-worker]
    no_requests: true

  # Earlier releases could find Services through the API.
  gatus:
    title: Gatus
    source: "TwiN/gatus 08c4635: go.mod"
    method: read
    images: [twin/gatus, twinproduction/gatus]
    since: 3.0.0
    no_requests: true

  # Some earlier releases link a Kubernetes client.
  apm-server:
    title: Elastic APM Server
    source: "elastic/apm-server: go.mod"
    method: read
    images: [apm/apm-server]
    releases: [8.15.0, 9.5.2]
    since: 8.15.0
    no_requests: true

  wazuh:
    title: Wazuh
    source: "wazuh/wazuh-docker a153c6f: build-docker-images; wazuh/wazuh 008bae5: framework/requirements.txt"
    method: read
    images: [wazuh-manager, wazuh-indexer, wazuh-dashboard]
    no_requests: true

  burrow:
    title: Burrow
    source: "linkedin/Burrow 036d9ae: go.mod"
    method: read
    images: [burrow/burrow]
    no_requests: true
