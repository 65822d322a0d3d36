version: 1
profiles:
  strimzi:
    title: Strimzi
    source: 'strimzi/strimzi-kafka-operator: ClusterOperatorConfig.java, leaderelection'
    method: read
    releases: [0.33.0, 1.2.0]
    programs: [cluster_operator_run.sh]
    daemon: [cluster_operator_run.sh]
    settings:
      elect: {env: [STRIMZI_LEADER_ELECTION_ENABLED]}
      home: {env: [STRIMZI_LEADER_ELECTION_LEASE_NAMESPACE]}
      lock: {env: [STRIMZI_LEADER_ELECTION_LEASE_NAME]}
      scope: {env: [STRIMZI_NAMESPACE], fallback: $cluster, narrow: set STRIMZI_NAMESPACE to %s, all: '*'}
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
