version: 1
profiles:
  strimzi:
    title: Strimzi
    source: 'strimzi/strimzi-kafka-operator: ClusterOperatorConfig.java, ClusterOperator.java, StrimziPodSetController.java, leaderelection'
    method: read
    releases: [0.33.0, 1.2.0]
    programs: [cluster_operator_run.sh]
    daemon: [cluster_operator_run.sh]
    settings:
      elect: {env: [STRIMZI_LEADER_ELECTION_ENABLED]}
      home: {env: [STRIMZI_LEADER_ELECTION_LEASE_NAMESPACE]}
      lock: {env: [STRIMZI_LEADER_ELECTION_LEASE_NAME]}
      scope: {env: [STRIMZI_NAMESPACE], fallback: $cluster, narrow: set STRIMZI_NAMESPACE to %s, all: '*'}
      podsets: {env: [STRIMZI_POD_SET_RECONCILIATION_ONLY]}
    # Its Java client went from renewing with `update` to renewing with `patch`.
    election:
      - {verbs: [get], scope: $home, name: $lock, before: 0.40.0, when: {elect: true}}
      - verbs: [get, patch]
        scope: $home
        name: $lock
        since: 0.40.0
        when: {elect: true}
        long_standing: true
    watches:
      - {resources: [kafkas.kafka.strimzi.io]}
      - resources:
          [strimzipodsets.core.strimzi.io, pods, kafkaconnects.kafka.strimzi.io, kafkamirrormaker2s.kafka.strimzi.io]
        since: 0.35.0
        long_standing: true
    # It opens these watches without a list.
    needs:
      - verbs: [watch]
        resources: [kafkabridges.kafka.strimzi.io, kafkaconnectors.kafka.strimzi.io, kafkarebalances.kafka.strimzi.io]
        scope: $scope
        when: {podsets: false}
        why: its operators
      - verbs: [watch]
        resources: [kafkamirrormakers.kafka.strimzi.io]
        scope: $scope
        before: 0.46.0
        when: {podsets: false}
        why: its operators
      - verbs: [watch]
        resources: [kafkanodepools.kafka.strimzi.io]
        scope: $scope
        since: 0.41.0
        when: {podsets: false}
        why: its operators

  strimzi-topic-operator:
    title: Strimzi Topic Operator
    source: 'strimzi/strimzi-kafka-operator: topic-operator/src/main'
    method: read
    releases: [0.41.0, 1.2.0]
    programs: [topic_operator_run.sh]
    daemon: [topic_operator_run.sh]
    settings:
      scope: {env: [STRIMZI_NAMESPACE], fallback: $own}
    watches:
      - resources: [kafkatopics.kafka.strimzi.io]

  strimzi-user-operator:
    title: Strimzi User Operator
    source: 'strimzi/strimzi-kafka-operator: user-operator/src/main'
    method: read
    releases: [0.41.0, 1.2.0]
    programs: [user_operator_run.sh]
    daemon: [user_operator_run.sh]
    settings:
      scope: {env: [STRIMZI_NAMESPACE], fallback: $own}
    watches:
      - resources: [kafkausers.kafka.strimzi.io, secrets]
