version: 1
profiles:
  strimzi-access-operator:
    title: Strimzi Access Operator
    source: "strimzi/kafka-access-operator: KafkaAccessReconciler.java"
    method: read
    releases: [0.1.0, 0.3.0]
    images: [strimzi/access-operator]
    watches:
      - resources: [kafkaaccesses.access.strimzi.io, kafkas.kafka.strimzi.io, kafkausers.kafka.strimzi.io, secrets]
