version: 1
profiles:
  skywalking-oap:
    title: SkyWalking OAP server
    source: "apache/skywalking: oap-server/server-cluster-plugin/cluster-kubernetes-plugin"
    method: read
    releases: [8.9.1, 9.7.0, 10.4.0]
    images: [skywalking-oap-server]
    when: {coordinator: kubernetes}
    settings:
      coordinator: {env: [SW_CLUSTER]}
    watches:
      - {resources: [pods], scope: $anywhere, level: likely, why: finding its peers}

  skywalking-operator:
    title: SkyWalking operator
    source: "apache/skywalking-swck: operator"
    method: read
    releases: [0.9.0, 0.10.0]
    images: [skywalking-swck]
    when: {word: manager}
    watches:
      - resources:
          [oapservers.operator.skywalking.apache.org, uis.operator.skywalking.apache.org, fetchers.operator.skywalking.apache.org,
           storages.operator.skywalking.apache.org, satellites.operator.skywalking.apache.org,
           swagents.operator.skywalking.apache.org, pods, services, deployments.apps]

  skywalking-adapter:
    title: SkyWalking metrics adapter
    source: "apache/skywalking-swck: adapter/main.go"
    method: read
    releases: [0.9.0, 0.10.0]
    images: [skywalking-swck]
    when: {word: adapter}
    aggregated: true
