# Web consoles of databases, brokers and registries. None calls the API.
version: 1
profiles:
  pgadmin:
    title: pgAdmin
    source: "pgadmin-org/pgadmin4: requirements.txt"
    method: read
    images: [pgadmin4]
    no_requests: true

  pgweb:
    title: pgweb
    source: "sosedoff/pgweb: go.mod"
    method: read
    images: [pgweb]
    no_requests: true

  phpmyadmin:
    title: phpMyAdmin
    source: "phpmyadmin/phpmyadmin: composer.json"
    method: read
    images: [phpmyadmin]
    no_requests: true

  adminer:
    title: Adminer
    source: "vrana/adminer: composer.json"
    method: read
    images: [adminer]
    no_requests: true

  mongo-express:
    title: mongo-express
    source: "mongo-express/mongo-express: package.json"
    method: read
    images: [mongo-express]
    no_requests: true

  redis-commander:
    title: Redis Commander
    source: "joeferner/redis-commander: package.json"
    method: read
    images: [redis-commander]
    no_requests: true

  redisinsight:
    title: Redis Insight
    source: "RedisInsight/RedisInsight: redisinsight/api/package.json"
    method: read
    images: [redis/redisinsight]
    no_requests: true

  opensearch-dashboards:
    title: OpenSearch Dashboards
    source: "opensearch-project/OpenSearch-Dashboards: package.json"
    method: read
    images: [opensearch-dashboards]
    no_requests: true

  kafka-ui:
    title: Kafka UI
    source: "kafbat/kafka-ui: api/build.gradle; provectus/kafka-ui: kafka-ui-api/pom.xml"
    method: read
    images: [kafbat/kafka-ui, provectuslabs/kafka-ui]
    no_requests: true

  kafdrop:
    title: Kafdrop
    source: "obsidiandynamics/kafdrop: pom.xml"
    method: read
    images: [kafdrop]
    no_requests: true

  redpanda-console:
    title: Redpanda Console
    source: "redpanda-data/console: backend/go.mod"
    method: read
    images: [redpandadata/console]
    no_requests: true

  temporal-ui:
    title: Temporal UI
    source: "temporalio/ui-server: go.mod"
    method: read
    images: [temporalio/ui]
    no_requests: true

  docker-registry-ui:
    title: Docker Registry UI
    source: "Joxit/docker-registry-ui: Dockerfile"
    method: read
    images: [joxit/docker-registry-ui]
    no_requests: true

  swagger-ui:
    title: Swagger UI
    source: "swagger-api/swagger-ui: Dockerfile"
    method: read
    images: [swaggerapi/swagger-ui]
    no_requests: true

  akhq:
    title: AKHQ
    source: "tchiotludo/akhq 91aa445: build.gradle"
    method: read
    images: [tchiotludo/akhq]
    no_requests: true

  superset:
    title: Superset
    source: "apache/superset: requirements/base.txt"
    method: read
    images: [apache/superset, bitnami/superset, bitnamilegacy/superset]
    no_requests: true

  metabase:
    title: Metabase
    source: "metabase/metabase: deps.edn"
    method: read
    images: [metabase/metabase]
    no_requests: true

  # Its Kubernetes client calls an API server inside the process. A module that runs alone can take a Lease.
  grafana:
    title: Grafana
    source: "grafana/grafana: pkg/services/apiserver, pkg/cmd/grafana-server/commands/target.go"
    method: read
    images: [grafana, grafana-oss]
    unless: {word: [target, apiserver]}
    no_requests: true

  kibana:
    title: Kibana
    source: "elastic/kibana 0990d45: package.json"
    method: read
    images: [kibana]
    no_requests: true

  open-webui:
    title: Open WebUI
    source: "open-webui/open-webui 0018c3d: backend/requirements.txt"
    method: read
    images: [open-webui/open-webui]
    no_requests: true

  datahub-frontend:
    title: DataHub's web interface
    source: "datahub-project/datahub 00921dd: datahub-frontend/play.gradle"
    method: read
    images: [datahub-frontend-react]
    no_requests: true
