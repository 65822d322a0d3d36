version: 1
profiles:
  scylla-operator:
    title: ScyllaDB Operator
    source: "scylladb/scylla-operator: pkg/cmd/operator/operator.go"
    method: read
    releases: [1.13.0, 1.21.1]
    images: [scylla-operator]
    daemon: [scylla-operator]
    when: {word: operator}
    watches:
      - resources:
          [scyllaclusters.scylla.scylladb.com, pods, services, secrets, configmaps, serviceaccounts, statefulsets.apps,
           jobs.batch, ingresses.networking.k8s.io, poddisruptionbudgets.policy, rolebindings.rbac.authorization.k8s.io]
      - {resources: [scylladbdatacenters.scylla.scylladb.com], since: 1.15.0}
