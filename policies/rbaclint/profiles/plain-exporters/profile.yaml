# Prometheus exporters. None calls the API.
version: 1
profiles:
  node-exporter:
    title: Node exporter
    source: "prometheus/node_exporter: go.mod"
    method: read
    images: [node-exporter, prometheus-node-exporter]
    no_requests: true

  windows-exporter:
    title: Windows exporter
    source: "prometheus-community/windows_exporter: go.mod"
    method: read
    images: [windows-exporter]
    no_requests: true

  process-exporter:
    title: Process exporter
    source: "ncabatoff/process-exporter: go.mod"
    method: read
    images: [ncabatoff/process-exporter]
    no_requests: true

  smartctl-exporter:
    title: smartctl exporter
    source: "prometheus-community/smartctl_exporter: go.mod"
    method: read
    images: [smartctl-exporter]
    no_requests: true

  cadvisor:
    title: cAdvisor
    source: "google/cadvisor: cmd/go.mod"
    method: read
    images: [cadvisor/cadvisor, google/cadvisor]
    no_requests: true

  blackbox-exporter:
    title: Blackbox exporter
    source: "prometheus/blackbox_exporter: go.mod"
    method: read
    images: [blackbox-exporter]
    no_requests: true

  snmp-exporter:
    title: SNMP exporter
    source: "prometheus/snmp_exporter: go.mod"
    method: read
    images: [snmp-exporter]
    no_requests: true

  statsd-exporter:
    title: StatsD exporter
    source: "prometheus/statsd_exporter: go.mod"
    method: read
    images: [statsd-exporter]
    no_requests: true

  # It takes only JSONPath from client-go.
  json-exporter:
    title: JSON exporter
    source: "prometheus-community/json_exporter: go.mod, exporter/collector.go"
    method: read
    images: [prometheuscommunity/json-exporter]
    no_requests: true

  jmx-exporter:
    title: JMX exporter
    source: "prometheus/jmx_exporter: collector/pom.xml"
    method: read
    images: [bitnami/jmx-exporter, bitnamilegacy/jmx-exporter]
    no_requests: true

  postgres-exporter:
    title: PostgreSQL exporter
    source: "prometheus-community/postgres_exporter: go.mod"
    method: read
    images: [postgres-exporter, wrouesnel/postgres_exporter]
    no_requests: true

  pgbouncer-exporter:
    title: PgBouncer exporter
    source: "prometheus-community/pgbouncer_exporter: go.mod"
    method: read
    images: [prometheuscommunity/pgbouncer-exporter]
    no_requests: true

  mysqld-exporter:
    title: MySQL exporter
    source: "prometheus/mysqld_exporter: go.mod"
    method: read
    images: [mysqld-exporter]
    no_requests: true

  mongodb-exporter:
    title: MongoDB exporter
    source: "percona/mongodb_exporter: go.mod"
    method: read
    images: [percona/mongodb_exporter, bitnami/mongodb-exporter, bitnamilegacy/mongodb-exporter]
    no_requests: true

  redis-exporter:
    title: Redis exporter
    source: "oliver006/redis_exporter: go.mod"
    method: read
    images: [redis_exporter, redis-exporter]
    no_requests: true

  memcached-exporter:
    title: Memcached exporter
    source: "prometheus/memcached_exporter: go.mod"
    method: read
    images: [memcached-exporter]
    no_requests: true

  elasticsearch-exporter:
    title: Elasticsearch exporter
    source: "prometheus-community/elasticsearch_exporter: go.mod"
    method: read
    images: [elasticsearch-exporter, justwatch/elasticsearch_exporter]
    no_requests: true

  kafka-exporter:
    title: Kafka exporter
    source: "danielqsj/kafka_exporter: go.mod"
    method: read
    images: [danielqsj/kafka-exporter, bitnami/kafka-exporter, bitnamilegacy/kafka-exporter]
    no_requests: true

  rabbitmq-exporter:
    title: RabbitMQ exporter
    source: "kbudde/rabbitmq_exporter: go.mod"
    method: read
    images: [kbudde/rabbitmq-exporter, kbudde/rabbitmq_exporter]
    no_requests: true

  nats-exporter:
    title: NATS exporter
    source: "nats-io/prometheus-nats-exporter: go.mod"
    method: read
    images: [prometheus-nats-exporter, bitnami/nats-exporter, bitnamilegacy/nats-exporter]
    no_requests: true

  consul-exporter:
    title: Consul exporter
    source: "prometheus/consul_exporter: go.mod"
    method: read
    images: [consul-exporter]
    no_requests: true

  nginx-exporter:
    title: NGINX exporter
    source: "nginx/nginx-prometheus-exporter: go.mod"
    method: read
    images: [nginx-prometheus-exporter, bitnami/nginx-exporter, bitnamilegacy/nginx-exporter]
    no_requests: true

  apache-exporter:
    title: Apache exporter
    source: "Lusitaniae/apache_exporter: go.mod"
    method: read
    images: [apache-exporter, lusotycoon/apache_exporter]
    no_requests: true

  haproxy-exporter:
    title: HAProxy exporter
    source: "prometheus/haproxy_exporter: go.mod"
    method: read
    images: [haproxy-exporter]
    no_requests: true

  php-fpm-exporter:
    title: PHP-FPM exporter
    source: "hipages/php-fpm_exporter: go.mod"
    method: read
    images: [hipages/php-fpm_exporter]
    no_requests: true

  cloudwatch-exporter:
    title: CloudWatch exporter
    source: "prometheus/cloudwatch_exporter: pom.xml"
    method: read
    images: [prom/cloudwatch-exporter, prometheus/cloudwatch-exporter]
    no_requests: true

  yace:
    title: Yet Another CloudWatch Exporter
    source: "prometheus-community/yet-another-cloudwatch-exporter: go.mod"
    method: read
    images: [yet-another-cloudwatch-exporter]
    no_requests: true

  stackdriver-exporter:
    title: Stackdriver exporter
    source: "prometheus-community/stackdriver_exporter: go.mod"
    method: read
    images: [prometheuscommunity/stackdriver-exporter]
    no_requests: true

  influxdb-exporter:
    title: InfluxDB exporter
    source: "prometheus/influxdb_exporter 044b018: go.mod"
    method: read
    images: [prom/influxdb-exporter, prometheus/influxdb-exporter]
    no_requests: true

  ipmi-exporter:
    title: IPMI exporter
    source: "prometheus-community/ipmi_exporter 02ea69c: go.mod"
    method: read
    images: [prometheuscommunity/ipmi-exporter]
    no_requests: true
