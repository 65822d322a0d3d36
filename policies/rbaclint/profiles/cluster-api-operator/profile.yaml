version: 1
profiles:
  cluster-api-operator:
    title: Cluster API operator
    source: "kubernetes-sigs/cluster-api-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.25.0, 0.28.0]
    images: [cluster-api-operator]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: controller-leader-election-capi-operator, when: {elect: true}}
    watches:
      - resources:
          [coreproviders.operator.cluster.x-k8s.io, infrastructureproviders.operator.cluster.x-k8s.io,
           bootstrapproviders.operator.cluster.x-k8s.io, controlplaneproviders.operator.cluster.x-k8s.io]
