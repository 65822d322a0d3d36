version: 1
profiles:
  activemq-artemis-operator:
    title: ActiveMQ Artemis Operator
    source: "artemiscloud/activemq-artemis-operator: main.go, controllers"
    method: read
    releases: [1.0.16, 1.2.8]
    images: [artemiscloud/activemq-artemis-operator]
    daemon: [entrypoint]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, all: "*", narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: d864aab0.amq.io, when: {elect: true}}
    watches:
      - resources:
          [activemqartemises.broker.amq.io, activemqartemisaddresses.broker.amq.io,
           activemqartemisscaledowns.broker.amq.io, activemqartemissecurities.broker.amq.io, statefulsets.apps, pods]
      - {resources: [secrets, configmaps, services, ingresses.networking.k8s.io, poddisruptionbudgets.policy], since: 1.2.2}
