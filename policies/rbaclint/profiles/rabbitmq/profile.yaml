version: 1
profiles:
  rabbitmq-cluster-operator:
    title: RabbitMQ Cluster Operator
    source: "rabbitmq/cluster-operator: main.go, internal/controller"
    method: read
    releases: [2.9.0, 2.22.3]
    images: [rabbitmqoperator/cluster-operator, rabbitmq/cluster-operator]
    daemon: [manager]
    settings: &settings
      scope: {env: [OPERATOR_SCOPE_NAMESPACE], fallback: $cluster, narrow: "set OPERATOR_SCOPE_NAMESPACE to %s"}
      home: {env: [OPERATOR_NAMESPACE], fallback: $own}
    election:
      - {name: rabbitmq-cluster-operator-leader-election, scope: $home}
    watches:
      - resources:
          [rabbitmqclusters.rabbitmq.com, statefulsets.apps, configmaps, services, secrets, serviceaccounts,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]

  rabbitmq-topology-operator:
    title: RabbitMQ Messaging Topology Operator
    source: "rabbitmq/messaging-topology-operator: cmd, internal/controller"
    method: read
    releases: [1.14.2, 1.20.1]
    images: [messaging-topology-operator, rmq-messaging-topology-operator]
    daemon: [manager]
    settings:
      <<: *settings
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: &lock messaging-topology-operator-leader-election, scope: $home, before: 1.19.0}
      - {name: *lock, scope: $home, since: 1.19.0, when: {elect: true}}
    watches:
      - resources:
          [queues.rabbitmq.com, exchanges.rabbitmq.com, bindings.rabbitmq.com, users.rabbitmq.com, vhosts.rabbitmq.com,
           policies.rabbitmq.com, permissions.rabbitmq.com]
      - resources:
          [federations.rabbitmq.com, shovels.rabbitmq.com, schemareplications.rabbitmq.com, superstreams.rabbitmq.com]
      - {resources: [topicpermissions.rabbitmq.com], since: 1.9.0}
      - {resources: [operatorpolicies.rabbitmq.com], since: 1.13.0}
      - {resources: [rabbitmqclusters.rabbitmq.com, secrets], since: 1.20.0}

  rabbitmq:
    title: RabbitMQ
    source: "rabbitmq/rabbitmq-server: deps/rabbitmq_peer_discovery_k8s"
    method: read
    releases: [4.0.0, 4.1.0]
    images: [rabbitmq]
    daemon: [rabbitmq-server]
    # From 4.1 it finds its peers without the API.
    before: 4.1.0
    when: {service: true}
    settings:
      service: {env: [K8S_SERVICE_NAME]}
    needs:
      - {verbs: [get], resources: [endpoints], name: $any, level: likely, why: finding its peers}
