version: 1
profiles:
  alibaba-cloud-controller-manager:
    title: Alibaba Cloud controller manager
    source: "kubernetes/cloud-provider-alibaba-cloud: pkg/config, pkg/controller"
    method: read
    releases: [2.10.0, 2.14.0]
    images: [acs/cloud-controller-manager, acs/cloud-controller-manager-amd64]
    daemon: [cloud-controller-manager]
    since: 2.0.0
    settings:
      controllers: {flags: [controllers], repeats: true, fallback: [node, route, service, nlb]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      lock: {flags: [leader-elect-resource-name], fallback: ccm}
      kind: {flags: [leader-elect-resource-lock], fallback: leases}
      home: {flags: [leader-elect-resource-namespace], fallback: kube-system}
    election:
      - {name: $lock, scope: $home, when: {elect: true, kind: leases}, since: 2.10.0}
    watches:
      - {resources: [nodes], when: {controllers: [node, route, service, nlb]}}
      - {resources: [services], when: {controllers: [service, nlb]}}
