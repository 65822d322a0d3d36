version: 1
profiles:
  cluster-api:
    title: Cluster API
    source: "kubernetes-sigs/cluster-api: main.go and the reconcilers of the core provider"
    method: read
    releases: [1.14.0]
    images: [cluster-api-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: controller-leader-election-capi, when: {elect: true}}
    watches:
      - resources:
          [clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io, machinesets.cluster.x-k8s.io,
           machinedeployments.cluster.x-k8s.io]

  cluster-api-aws:
    title: Cluster API provider for AWS
    source: "kubernetes-sigs/cluster-api-provider-aws: main.go, controllers"
    method: read
    releases: [2.11.1]
    images: [cluster-api-aws-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
      home: {flags: [leader-elect-namespace], fallback: $own}
    election:
      - {name: controller-leader-elect-capa, scope: $home, when: {elect: true}}
    watches:
      - {resources: [awsclusters.infrastructure.cluster.x-k8s.io, awsmachines.infrastructure.cluster.x-k8s.io], level: likely}
