version: 1
profiles:
  kro:
    title: kro
    source: "kubernetes-sigs/kro: cmd/controller, pkg/controller/resourcegraphdefinition"
    method: read
    releases: [0.4.1, 0.9.3]
    images: [kro/kro, kro/controller]
    watches:
      - resources: [resourcegraphdefinitions.kro.run]
      - {resources: [customresourcedefinitions.apiextensions.k8s.io], since: 0.3.0}
