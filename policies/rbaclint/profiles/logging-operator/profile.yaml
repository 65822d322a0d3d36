version: 1
profiles:
  logging-operator:
    title: Logging operator
    source: "kube-logging/logging-operator: main.go, controllers"
    method: read
    releases: [4.7.0, 6.7.0]
    images: [kube-logging/logging-operator, banzaicloud/logging-operator]
    daemon: [manager]
    settings:
      limited: {flags: [watch-namespace]}
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: logging-operator.logging.banzaicloud.io, when: {elect: true}}
    watches:
      - resources:
          [loggings.logging.banzaicloud.io, flows.logging.banzaicloud.io, outputs.logging.banzaicloud.io,
           clusterflows.logging.banzaicloud.io, clusteroutputs.logging.banzaicloud.io]
      - {resources: [pods, secrets], when: {limited: false}}
