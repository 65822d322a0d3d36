version: 1
profiles:
  cass-operator:
    title: Cass Operator
    source: "k8ssandra/cass-operator: internal/controllers/cassandra"
    method: read
    releases: [1.22.0, 1.32.0]
    images: [cass-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [cassandradatacenters.cassandra.datastax.com, statefulsets.apps, poddisruptionbudgets.policy, services, secrets]
