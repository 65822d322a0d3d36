version: 1
profiles:
  kafka-lag-exporter-strimzi:
    title: Kafka Lag Exporter
    source: &source "seglo/kafka-lag-exporter 0.6.8 and 0.8.2: AppConfig.scala, watchers"
    method: read
    releases: [0.6.8, 0.8.2]
    images: &images [seglo/kafka-lag-exporter, lightbend/kafka-lag-exporter]
    when: {strimzi: true}
    config: file
    settings:
      file: &file {flags: [Dconfig.file], fallback: /opt/docker/conf/application.conf}
      strimzi: {text: '\bstrimzi\s*[=:]\s*"?true'}
    needs:
      - {verbs: [watch], resources: [kafkas.kafka.strimzi.io], scope: $cluster, level: likely, why: finding Kafka clusters}

  # Only where its file turns the watcher off, and nothing may turn it on again.
  kafka-lag-exporter:
    title: Kafka Lag Exporter
    source: *source
    method: read
    images: *images
    when: {disabled: true}
    unless: {strimzi: true}
    config: file
    settings:
      file: *file
      disabled: {text: '\bstrimzi\s*[=:]\s*"?false'}
      strimzi: {text: '\bstrimzi\s*[=:]\s*"?(true|\$)'}
    no_requests: true
