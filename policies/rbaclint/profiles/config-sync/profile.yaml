version: 1
profiles:
  config-sync-manager:
    title: Config Sync reconciler manager
    source: "GoogleContainerTools/kpt-config-sync: cmd/reconciler-manager, pkg/reconcilermanager/controllers"
    method: read
    releases: [1.19.2, 1.22.0]
    images: [config-management-release/reconciler-manager]
    daemon: [reconciler-manager]
    election: []
    watches:
      - resources:
          [customresourcedefinitions.apiextensions.k8s.io, rootsyncs.configsync.gke.io, reposyncs.configsync.gke.io,
           configmaps, serviceaccounts]

  config-sync-resource-groups:
    title: Config Sync resource group controller
    source: "GoogleContainerTools/kpt-config-sync: pkg/resourcegroup/controllers"
    method: read
    releases: [1.19.2, 1.22.0]
    images: [config-management-release/resource-group-controller]
    settings:
      elect: {flags: [enable-leader-election], switch: true}
    election:
      - {name: 413d8c8e.gke.io, when: {elect: true}}
    watches:
      - resources: [resourcegroups.kpt.dev, customresourcedefinitions.apiextensions.k8s.io]
