version: 1
profiles:
  rbac-manager:
    title: RBAC Manager
    source: "FairwindsOps/rbac-manager: pkg/watcher, pkg/controller"
    method: read
    releases: [1.8.0, 1.10.0]
    images: [reactiveops/rbac-manager, oss/rbac-manager]
    daemon: [rbac-manager]
    watches:
      - resources: [rbacdefinitions.rbacmanager.reactiveops.io, namespaces]
    needs:
      - verbs: [watch]
        resources: [serviceaccounts, rolebindings.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]
        scope: $cluster
        why: its watches
