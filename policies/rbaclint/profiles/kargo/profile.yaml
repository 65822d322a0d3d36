version: 1
profiles:
  kargo-controller:
    title: Kargo controller
    source: "akuity/kargo: cmd/controlplane, pkg/controller"
    method: read
    releases: [1.7.0, 1.11.2]
    images: [akuity/kargo]
    when: {word: controller}
    watches:
      - resources: [stages.kargo.akuity.io, promotions.kargo.akuity.io, warehouses.kargo.akuity.io, freights.kargo.akuity.io]

  kargo-management-controller:
    title: Kargo management controller
    source: "akuity/kargo: cmd/controlplane, pkg/controller/management"
    method: read
    releases: [1.7.0, 1.11.2]
    images: [akuity/kargo]
    when: {word: management-controller}
    watches:
      - resources:
          [projects.kargo.akuity.io, projectconfigs.kargo.akuity.io, clusterconfigs.kargo.akuity.io, namespaces,
           stages.kargo.akuity.io, warehouses.kargo.akuity.io]
      - {resources: [serviceaccounts], since: 1.11.0}

  # Each indexes these kinds at start, which opens a watch.
  kargo-helpers:
    title: Kargo
    source: "akuity/kargo: cmd/controlplane"
    method: read
    releases: [1.7.0, 1.11.2]
    images: [akuity/kargo]
    when: {word: [external-webhooks-server, kubernetes-webhooks-server, garbage-collector]}
    watches:
      - {resources: [warehouses.kargo.akuity.io, projectconfigs.kargo.akuity.io], when: {word: external-webhooks-server}}
      - {resources: [stages.kargo.akuity.io], when: {word: kubernetes-webhooks-server}}
      - resources: [promotions.kargo.akuity.io, freights.kargo.akuity.io, stages.kargo.akuity.io]
        when: {word: garbage-collector}
