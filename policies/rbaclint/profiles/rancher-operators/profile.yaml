version: 1
profiles:
  rancher-aks-operator:
    title: Rancher AKS operator
    source: "rancher/aks-operator: main.go, controller"
    method: read
    releases: [1.1.0, 1.15.0]
    images: [rancher/aks-operator]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - resources: [aksclusterconfigs.aks.cattle.io, secrets]

  rancher-eks-operator:
    title: Rancher EKS operator
    source: "rancher/eks-operator: main.go, controller"
    method: read
    releases: [1.1.1, 1.15.0]
    images: [rancher/eks-operator]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - resources: [eksclusterconfigs.eks.cattle.io, secrets]

  rancher-gke-operator:
    title: Rancher GKE operator
    source: "rancher/gke-operator: main.go, controller"
    method: read
    releases: [1.1.1, 1.15.0]
    images: [rancher/gke-operator]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - resources: [gkeclusterconfigs.gke.cattle.io, secrets]

  rancher-cis-operator:
    title: Rancher CIS operator
    source: "rancher/cis-operator: pkg/securityscan"
    method: read
    releases: [1.0.0, 1.4.8]
    images: [rancher/cis-operator]
    daemon: [cis-operator]
    watches:
      - resources: [clusterscans.cis.cattle.io, jobs.batch, pods]
