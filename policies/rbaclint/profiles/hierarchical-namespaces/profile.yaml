version: 1
profiles:
  hnc:
    title: Hierarchical Namespace Controller
    source: "kubernetes-sigs/hierarchical-namespaces: cmd/manager, internal"
    method: read
    releases: [0.9.0, 1.1.0]
    images: [hnc-manager]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      lock: {flags: [leader-election-id], fallback: controller-leader-election-helper}
      quotas: {switch: true, flags: [enable-hrq]}
    election:
      - {name: $lock, also: [configmaps], when: {elect: true}}
    watches:
      - resources:
          [hierarchyconfigurations.hnc.x-k8s.io, subnamespaceanchors.hnc.x-k8s.io, hncconfigurations.hnc.x-k8s.io,
           namespaces]
      - {resources: [hierarchicalresourcequotas.hnc.x-k8s.io, resourcequotas], when: {quotas: true}}
