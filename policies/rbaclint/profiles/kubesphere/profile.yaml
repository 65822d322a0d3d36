version: 1
profiles:
  # Its configuration file may name a kubeconfig, so nothing is more than likely.
  kubesphere-apiserver:
    title: KubeSphere API server
    source: "kubesphere/kubesphere: cmd/ks-apiserver, pkg/apiserver, pkg/models/resources"
    method: read
    releases: [3.4.1, 4.1.3]
    images: [ks-apiserver]
    daemon: [ks-apiserver]
    watches:
      - {resources: [secrets], level: likely}
      - {resources: [events, clusters.cluster.kubesphere.io], since: 4.0.0, level: likely}
      - before: 4.0.0
        level: likely
        resources:
          [namespaces, nodes, pods, services, configmaps, serviceaccounts, persistentvolumeclaims, deployments.apps,
           daemonsets.apps, statefulsets.apps, jobs.batch, roles.rbac.authorization.k8s.io,
           clusterroles.rbac.authorization.k8s.io]

  kubesphere-controller-manager:
    title: KubeSphere controller manager
    source: "kubesphere/kubesphere: cmd/controller-manager, pkg/controller"
    method: read
    releases: [3.4.1, 4.1.3]
    images: [ks-controller-manager]
    daemon: [ks-controller-manager, controller-manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
      chosen: {flags: [controllers], matching: "[a-z]"}
    election:
      - {name: ks-controller-manager-leader-election, scope: kubesphere-system, when: {elect: true}, level: likely}
    watches:
      - when: {chosen: false}
        level: likely
        resources: [namespaces, serviceaccounts, users.iam.kubesphere.io, workspaces.tenant.kubesphere.io]

  kubesphere-console:
    title: KubeSphere console
    source: "kubesphere/console: package.json, server"
    method: read
    releases: [3.4.1, 4.1.3]
    images: [ks-console]
    no_requests: true
