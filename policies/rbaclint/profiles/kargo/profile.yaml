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
      - resources: [stages.kargo.akuity.io, promotions.kargo.akuity.io, warehouses.kargo.akuity.io]

  kargo-management-controller:
    title: Kargo management controller
    source: "akuity/kargo: cmd/controlplane, pkg/controller/management"
    method: read
    releases: [1.7.0, 1.11.2]
    images: [akuity/kargo]
    when: {word: management-controller}
    watches:
      - resources:
          [projects.kargo.akuity.io, projectconfigs.kargo.akuity.io, clusterconfigs.kargo.akuity.io, namespaces]
