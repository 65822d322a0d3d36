version: 1
profiles:
  koperator:
    title: Koperator
    source: "banzaicloud/koperator: main.go, controllers"
    method: read
    releases: [0.22.0, 0.25.1]
    images: [banzaicloud/kafka-operator]
    daemon: [manager]
    since: 0.22.0
    settings:
      scope: {flags: [namespaces], fallback: $cluster, narrow: "pass --namespaces=%s"}
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: controller-leader-election-helper, when: {elect: true}}
    watches:
      - resources:
          [kafkaclusters.kafka.banzaicloud.io, kafkatopics.kafka.banzaicloud.io, kafkausers.kafka.banzaicloud.io,
           cruisecontroloperations.kafka.banzaicloud.io, services, configmaps, pods, persistentvolumeclaims,
           deployments.apps, poddisruptionbudgets.policy]
