version: 1
profiles:
  trident-operator:
    title: Trident operator
    source: "NetApp/trident: operator/controllers"
    method: read
    releases: [25.6.3, 26.6.0]
    images: [trident-operator]
    daemon: [trident-operator]
    hidden_by: [remote]
    settings:
      remote: {flags: [k8s-api-server, k8s-config-path]}
    watches:
      - resources: [tridentorchestrators.trident.netapp.io, deployments.apps, daemonsets.apps]
      - {resources: [tridentconfigurators.trident.netapp.io], level: likely}
