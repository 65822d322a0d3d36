version: 1
profiles:
  aws-cloud-controller-manager:
    title: AWS cloud controller manager
    source: "kubernetes/cloud-provider-aws: pkg/providers/v1; kubernetes/cloud-provider v0.36.2: app, options"
    method: read
    releases: [1.36.1]
    images: [provider-aws/cloud-controller-manager]
    daemon: [aws-cloud-controller-manager]
    hidden_by: [remote]
    settings: &settings
      remote: {flags: [master]}
      chosen: {flags: [controllers]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      lock: {flags: [leader-elect-resource-name], fallback: cloud-controller-manager}
      home: {flags: [leader-elect-resource-namespace], fallback: kube-system}
    election: &election
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}}

  hcloud-cloud-controller-manager:
    title: Hetzner cloud controller manager
    source: "hetznercloud/hcloud-cloud-controller-manager: main.go; kubernetes/cloud-provider: app, options"
    method: read
    releases: [1.35.0]
    images: [hcloud-cloud-controller-manager]
    daemon: [hcloud-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}, level: likely}

  kube-vip-cloud-provider:
    title: kube-vip cloud provider
    source: "kube-vip/kube-vip-cloud-provider: main.go, pkg/provider; kubernetes/cloud-provider: app, options"
    method: read
    releases: [0.0.12]
    images: [kube-vip-cloud-provider]
    daemon: [kube-vip-cloud-provider]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - {resources: [services], level: likely}

  openstack-cloud-controller-manager:
    title: OpenStack cloud controller manager
    source: "kubernetes/cloud-provider-openstack: cmd/openstack-cloud-controller-manager; kubernetes/cloud-provider: app, options"
    method: read
    releases: [1.36.0]
    images: [openstack-cloud-controller-manager]
    daemon: [openstack-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}, level: likely}
