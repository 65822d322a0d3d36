# Message brokers and their helpers. None calls the API.
version: 1
profiles:
  # Not Strimzi's build, which can read Secrets and ConfigMaps.
  kafka:
    title: Kafka
    source: "apache/kafka: gradle/dependencies.gradle"
    method: read
    images: [apache/kafka, apache/kafka-native, confluentinc/cp-kafka, bitnami/kafka, bitnamilegacy/kafka]
    no_requests: true

  schema-registry:
    title: Confluent Schema Registry
    source: "confluentinc/schema-registry: core/pom.xml"
    method: read
    images: [cp-schema-registry, bitnami/schema-registry, bitnamilegacy/schema-registry]
    no_requests: true

  nats:
    title: NATS
    source: "nats-io/nats-server: go.mod"
    method: read
    images: [nats]
    no_requests: true

  nats-box:
    title: NATS box
    source: "nats-io/nats-box: Dockerfile"
    method: read
    images: [nats-box]
    no_requests: true

  nats-config-reloader:
    title: NATS configuration reloader
    source: "nats-io/nack: cmd/nats-server-config-reloader, pkg/natsreloader"
    method: read
    images: [nats-server-config-reloader]
    no_requests: true

  mosquitto:
    title: Mosquitto
    source: "eclipse/mosquitto: src/CMakeLists.txt"
    method: read
    images: [eclipse-mosquitto]
    no_requests: true

  nsq:
    title: NSQ
    source: "nsqio/nsq: go.mod"
    method: read
    images: [nsqio/nsq]
    no_requests: true

  activemq:
    title: ActiveMQ Classic
    source: "apache/activemq c3580e7: pom.xml"
    method: read
    images: [apache/activemq-classic, apache/activemq]
    no_requests: true

  rocketmq:
    title: RocketMQ
    source: "apache/rocketmq 8fc57f1: pom.xml"
    method: read
    images: [apache/rocketmq, apacherocketmq/rocketmq]
    no_requests: true

  kafka-connect:
    title: Kafka Connect
    source: "confluentinc/kafka-images f8e3015: kafka-connect-base, kafka-connect"
    method: read
    images: [cp-kafka-connect, cp-kafka-connect-base]
    no_requests: true
