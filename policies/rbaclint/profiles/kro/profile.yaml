version: 1
profiles:
  kro:
    title: kro
    source: "kubernetes-sigs/kro: cmd/controller, pkg/controller/resourcegraphdefinition"
    method: read
    releases: [0.9.3]
    images: [kro/kro, kro/controller]
    watches:
      - resources: [resourcegraphdefinitions.kro.run, customresourcedefinitions.apiextensions.k8s.io]
