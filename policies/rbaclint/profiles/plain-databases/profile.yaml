# Databases, caches and search engines. None calls the API.
version: 1
profiles:
  # Some builds of this name start Patroni.
  postgresql:
    title: PostgreSQL
    source: "postgres/postgres: meson_options.txt"
    method: read
    images: [postgres, bitnami/postgresql, bitnamilegacy/postgresql]
    settings:
      patroni: {env: [PATRONI_KUBERNETES_LABELS, PATRONI_KUBERNETES_NAMESPACE]}
    unless: {patroni: true}
    no_requests: true

  pgvector:
    title: PostgreSQL with pgvector
    source: "pgvector/pgvector: Dockerfile"
    method: read
    images: [pgvector/pgvector, ankane/pgvector]
    no_requests: true

  postgis:
    title: PostgreSQL with PostGIS
    source: "postgis/docker-postgis: Dockerfile.template"
    method: read
    images: [postgis/postgis]
    no_requests: true

  # Not timescaledb-ha, which has Patroni.
  timescaledb:
    title: TimescaleDB
    source: "timescale/timescaledb-docker: Dockerfile"
    method: read
    images: [timescale/timescaledb]
    no_requests: true

  pgbouncer:
    title: PgBouncer
    source: "pgbouncer/pgbouncer: Makefile"
    method: read
    images: [pgbouncer/pgbouncer, edoburu/pgbouncer, bitnami/pgbouncer, bitnamilegacy/pgbouncer]
    no_requests: true

  pgpool:
    title: Pgpool-II
    source: "pgpool/pgpool2: src/Makefile.am"
    method: read
    images: [pgpool/pgpool, bitnami/pgpool, bitnamilegacy/pgpool]
    no_requests: true

  mysql:
    title: MySQL
    source: "mysql/mysql-server: packaging/deb-in/control.in; docker-library/mysql: 8.4/Dockerfile.oracle"
    method: read
    images: [mysql, mysql/mysql-server]
    no_requests: true

  mariadb:
    title: MariaDB
    source: "MariaDB/server: debian/control"
    method: read
    images: [mariadb, bitnami/mariadb-galera, bitnamilegacy/mariadb-galera]
    no_requests: true

  mongodb:
    title: MongoDB
    source: "mongodb/mongo: README.third_party.md"
    method: read
    images: [mongo, mongodb-community-server, bitnami/mongodb, bitnamilegacy/mongodb, bitnami/mongodb-sharded,
             bitnamilegacy/mongodb-sharded]
    no_requests: true

  # Some builds add a seed provider that reads Endpoints, and choose it with this variable.
  cassandra:
    title: Cassandra
    source: "apache/cassandra: .build/cassandra-deps-template.xml"
    method: read
    images: [cassandra]
    settings:
      seeds: {env: [CASSANDRA_SEED_PROVIDER]}
    unless: {seeds: true}
    no_requests: true

  couchdb:
    title: CouchDB
    source: "apache/couchdb: rel/reltool.config"
    method: read
    images: [couchdb]
    no_requests: true

  clickhouse:
    title: ClickHouse
    source: "ClickHouse/ClickHouse: .gitmodules"
    method: read
    images: [clickhouse-server, clickhouse-keeper, library/clickhouse, bitnami/clickhouse, bitnamilegacy/clickhouse]
    no_requests: true

  influxdb:
    title: InfluxDB
    source: "influxdata/influxdb: go.mod"
    method: read
    images: [influxdb]
    no_requests: true

  etcd:
    title: etcd
    source: "etcd-io/etcd: server/go.mod"
    method: read
    images: [etcd]
    no_requests: true

  zookeeper:
    title: ZooKeeper
    source: "apache/zookeeper: zookeeper-server/pom.xml"
    method: read
    images: [zookeeper, cp-zookeeper]
    no_requests: true

  redis:
    title: Redis
    source: "redis/redis: deps/Makefile"
    method: read
    images: [redis, bitnami/redis-sentinel, bitnamilegacy/redis-sentinel, bitnami/redis-cluster,
             bitnamilegacy/redis-cluster]
    no_requests: true

  valkey:
    title: Valkey
    source: "valkey-io/valkey: deps/Makefile"
    method: read
    images: [valkey, bitnami/valkey-sentinel, bitnamilegacy/valkey-sentinel, bitnami/valkey-cluster,
             bitnamilegacy/valkey-cluster]
    no_requests: true

  keydb:
    title: KeyDB
    source: "Snapchat/KeyDB: deps/Makefile"
    method: read
    images: [keydb]
    no_requests: true

  dragonflydb:
    title: Dragonfly
    source: "dragonflydb/dragonfly: src/server/CMakeLists.txt"
    method: read
    images: [dragonflydb/dragonfly]
    no_requests: true

  memcached:
    title: Memcached
    source: "memcached/memcached: Makefile.am"
    method: read
    images: [memcached]
    no_requests: true

  # Other builds of this name add discovery through the API.
  elasticsearch:
    title: Elasticsearch
    source: "elastic/elasticsearch: build-tools-internal/version.properties, docs/plugins/discovery.asciidoc"
    method: read
    images: [elasticsearch/elasticsearch, elasticsearch/elasticsearch-oss, library/elasticsearch, bitnami/elasticsearch,
             bitnamilegacy/elasticsearch]
    no_requests: true

  opensearch:
    title: OpenSearch
    source: "opensearch-project/OpenSearch: gradle/libs.versions.toml"
    method: read
    images: [opensearchproject/opensearch, bitnami/opensearch, bitnamilegacy/opensearch]
    no_requests: true

  meilisearch:
    title: Meilisearch
    source: "meilisearch/meilisearch: crates/meilisearch/Cargo.toml"
    method: read
    images: [meilisearch]
    no_requests: true

  qdrant:
    title: Qdrant
    source: "qdrant/qdrant: Cargo.toml"
    method: read
    images: [qdrant/qdrant]
    no_requests: true

  solr:
    title: Solr
    source: "apache/solr: solr/core/build.gradle"
    method: read
    images: [solr]
    no_requests: true

  trino:
    title: Trino
    source: "trinodb/trino: core/trino-main/pom.xml"
    method: read
    images: [trinodb/trino]
    no_requests: true

  pinot:
    title: Pinot
    source: "apache/pinot 210c295: pom.xml"
    method: read
    images: [apachepinot/pinot]
    no_requests: true

  milvus:
    title: Milvus
    source: "milvus-io/milvus: go.mod, pkg/go.mod"
    method: read
    images: [milvusdb/milvus, bitnami/milvus, bitnamilegacy/milvus]
    no_requests: true

  weaviate:
    title: Weaviate
    source: "weaviate/weaviate: go.mod"
    method: read
    images: [semitechnologies/weaviate]
    no_requests: true

  postgrest:
    title: PostgREST
    source: "PostgREST/postgrest 4834678: postgrest.cabal"
    method: read
    images: [postgrest/postgrest]
    no_requests: true

  openldap:
    title: OpenLDAP
    source: "osixia/docker-openldap 635034a: image"
    method: read
    images: [osixia/openldap]
    no_requests: true

  # The enterprise edition, which can find its peers through the API, starts only with this variable.
  neo4j:
    title: Neo4j
    source: "neo4j/neo4j: packaging/standalone/standalone-community; neo4j/docker-neo4j 9df98ef: docker-entrypoint.sh"
    method: read
    images: [neo4j]
    settings:
      enterprise: {env: [NEO4J_ACCEPT_LICENSE_AGREEMENT]}
    unless: {enterprise: true}
    no_requests: true

  # Its health report asks for the cluster's version, with no token.
  minio:
    title: MinIO
    source: "minio/minio 7aac2a2: go.mod, cmd/admin-handlers.go"
    method: read
    images: [minio]
    no_requests: true

  questdb:
    title: QuestDB
    source: "questdb/questdb 00894ad: core/src/main/java/module-info.java"
    method: read
    images: [questdb/questdb]
    no_requests: true

  # Its operator starts a sidecar of its own in this image.
  scylladb:
    title: ScyllaDB
    source: "scylladb/scylladb: install-dependencies.sh, dist/docker/scyllasetup.py"
    method: read
    images: [scylladb/scylla, bitnami/scylladb, bitnamilegacy/scylladb]
    unless: {word: [scylla-operator, sidecar]}
    no_requests: true

  hasura:
    title: Hasura
    source: "hasura/graphql-engine 002b8ed: cabal.project.freeze"
    method: read
    images: [hasura/graphql-engine]
    no_requests: true
