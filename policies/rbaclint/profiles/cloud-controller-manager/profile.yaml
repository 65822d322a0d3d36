version: 1
profiles:
  aws-cloud-controller-manager:
    title: AWS cloud controller manager
    source: "kubernetes/cloud-provider-aws: pkg/providers/v1; kubernetes/cloud-provider v0.36.2: app, options"
    method: read
    releases: [1.29.10, 1.36.1]
    images: [provider-aws/cloud-controller-manager, aws-cloud-controller-manager]
    daemon: [aws-cloud-controller-manager]
    hidden_by: [remote]
    settings: &settings
      remote: {flags: [master]}
      chosen: {flags: [controllers]}
      accounts: {switch: true, flags: [use-service-account-credentials]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      lock: {flags: [leader-elect-resource-name], fallback: cloud-controller-manager}
      home: {flags: [leader-elect-resource-namespace], fallback: kube-system}
      kind: {flags: [leader-elect-resource-lock], fallback: leases}
    election: &election
      - {name: $lock, scope: $home, when: {elect: true}, unless: {kind: [configmaps, endpoints]}}
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}}
    needs: &accounts
      - &account
        verbs: [get]
        resources: [serviceaccounts]
        scope: kube-system
        name: $any
        when: {accounts: true}
        level: likely
        why: running each controller under an account of its own
      - &token
        verbs: [create]
        resources: [serviceaccounts/token]
        scope: kube-system
        name: $any
        when: {accounts: true}
        level: likely
        why: running each controller under an account of its own

  hcloud-cloud-controller-manager:
    title: Hetzner cloud controller manager
    source: "hetznercloud/hcloud-cloud-controller-manager: main.go; kubernetes/cloud-provider: app, options"
    method: read
    releases: [1.20.0, 1.35.0]
    images: [hcloud-cloud-controller-manager]
    daemon: [hcloud-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}, level: likely}
    needs: *accounts

  kube-vip-cloud-provider:
    title: kube-vip cloud provider
    source: "kube-vip/kube-vip-cloud-provider: main.go, pkg/provider; kubernetes/cloud-provider: app, options"
    method: read
    releases: [0.0.7, 0.0.12]
    images: [kube-vip-cloud-provider]
    daemon: [kube-vip-cloud-provider]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - {resources: [services], level: likely}
    needs: *accounts

  openstack-cloud-controller-manager:
    title: OpenStack cloud controller manager
    source: "kubernetes/cloud-provider-openstack: cmd/openstack-cloud-controller-manager; kubernetes/cloud-provider: app, options"
    method: read
    releases: [1.29.1, 1.36.0]
    images: [openstack-cloud-controller-manager]
    daemon: [openstack-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}, level: likely}
    needs: *accounts

  azure-cloud-controller-manager:
    title: Azure cloud controller manager
    source: "kubernetes-sigs/cloud-provider-azure: cmd/cloud-controller-manager/app"
    method: read
    releases: [1.30.18, 1.36.5]
    images: [azure-cloud-controller-manager]
    daemon: [cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - {resources: [nodes, services], level: likely}

  azure-cloud-node-manager:
    title: Azure cloud node manager
    source: "kubernetes-sigs/cloud-provider-azure: cmd/cloud-node-manager, pkg/nodemanager"
    method: read
    releases: [1.30.18, 1.36.5]
    images: [azure-cloud-node-manager]
    daemon: [cloud-node-manager]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - {resources: [nodes], name: $any}
    needs:
      - {verbs: [get, update], resources: [nodes], name: $any, level: likely, why: initialising its node}
      - {verbs: [patch], resources: [nodes/status], name: $any, level: likely, why: setting its node's addresses}

  digitalocean-cloud-controller-manager:
    title: DigitalOcean cloud controller manager
    source: "digitalocean/digitalocean-cloud-controller-manager: cloud-controller-manager/cmd, do/cloud.go"
    method: read
    releases: [0.1.50, 0.1.68]
    images: [digitalocean-cloud-controller-manager]
    daemon: [digitalocean-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - {resources: [nodes, services], level: likely}
    needs: *accounts

  vsphere-cloud-controller-manager:
    title: vSphere cloud controller manager
    source: "kubernetes/cloud-provider-vsphere: cmd/vsphere-cloud-controller-manager, pkg/cloudprovider/vsphere/cloud.go"
    method: read
    releases: [1.29.2, 1.36.0]
    images: [cloud-provider-vsphere, cloud-provider-vsphere-cpi-release-manager]
    generic_images: [release/manager]
    signs: {flags: [cloud-provider]}
    daemon: [vsphere-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
    needs: *accounts

  linode-cloud-controller-manager:
    title: Linode cloud controller manager
    source: "linode/linode-cloud-controller-manager: main.go, cloud/linode/cloud.go"
    method: read
    releases: [0.5.2, 0.9.8]
    images: [linode-cloud-controller-manager]
    daemon: [linode-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes, services]
    needs: *accounts

  gcp-cloud-controller-manager:
    title: Google Cloud controller manager
    source: "kubernetes/cloud-provider-gcp: cmd/cloud-controller-manager, providers/gce"
    method: read
    releases: [30.1.4, 36.3.8]
    images: [cloud-provider-gcp/cloud-controller-manager, k8s-staging-cloud-provider-gcp/cloud-controller-manager,
      k8scloudprovidergcp/cloud-controller-manager]
    daemon: [cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}}
    needs: *accounts

  oci-cloud-controller-manager:
    title: Oracle Cloud controller manager
    source: "oracle/oci-cloud-controller-manager: pkg/cloudprovider/providers/oci/ccm.go"
    method: read
    releases: [1.30.0, 1.35.0]
    daemon: [oci-cloud-controller-manager]
    programs: [oci-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes, services]
      - {resources: [serviceaccounts], since: 1.27.0, level: likely}
    needs: *accounts

  scaleway-cloud-controller-manager:
    title: Scaleway cloud controller manager
    source: "scaleway/scaleway-cloud-controller-manager: scaleway/cloud.go, scaleway/sync.go"
    method: read
    releases: [0.31.0, 0.36.2]
    images: [scaleway-cloud-controller-manager]
    daemon: [scaleway-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}}
    needs: *accounts

  vultr-cloud-controller-manager:
    title: Vultr cloud controller manager
    source: "vultr/vultr-cloud-controller-manager: main.go, vultr/secrets.go"
    method: read
    releases: [0.13.3, 0.18.0]
    images: [vultr-cloud-controller-manager]
    daemon: [vultr-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}}
    needs:
      - verbs: [watch]
        resources: [secrets]
        scope: $cluster
        level: optional
        why: renewing the certificates of load balancers
      - *account
      - *token

  proxmox-cloud-controller-manager:
    title: Proxmox cloud controller manager
    source: "sergelogvinov/proxmox-cloud-controller-manager: cmd, pkg/proxmox/cloud.go"
    method: read
    releases: [0.5.1, 0.13.1]
    images: [proxmox-cloud-controller-manager]
    daemon: [proxmox-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
    needs: *accounts

  talos-cloud-controller-manager:
    title: Talos cloud controller manager
    source: "siderolabs/talos-cloud-controller-manager: cmd, pkg/talos/cloud.go"
    method: read
    releases: [1.6.0, 1.12.0]
    images: [talos-cloud-controller-manager]
    daemon: [talos-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - {resources: [nodes], level: likely}
    needs: *accounts

  harvester-cloud-provider:
    title: Harvester cloud provider
    source: "harvester/cloud-provider-harvester: main.go, pkg/cloud-controller-manager/ccm.go"
    method: read
    releases: [0.2.4, 0.2.7]
    images: [harvester-cloud-provider]
    daemon: [harvester-cloud-provider]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [services], when: {chosen: false}}
    needs: *accounts

  kubevirt-cloud-controller-manager:
    title: KubeVirt cloud controller manager
    source: "kubevirt/cloud-provider-kubevirt: cmd/kubevirt-cloud-controller-manager; kubernetes/cloud-provider: app, options"
    method: read
    releases: [0.6.0]
    images: [kubevirt-cloud-controller-manager]
    daemon: [kubevirt-cloud-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    # Its configuration, often in a Secret, can turn off the load balancers, and with them the watch on Services.
    watches:
      - {resources: [nodes], when: {chosen: false}, level: likely}
    needs: *accounts

  nutanix-cloud-controller-manager:
    title: Nutanix cloud controller manager
    source: "nutanix-cloud-native/cloud-provider-nutanix: main.go, pkg/provider; kubernetes/cloud-provider: app, options"
    method: read
    releases: [0.5.2, 0.7.0]
    images: [cloud-provider-nutanix/controller]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [nodes]
      - {resources: [secrets, configmaps], scope: $anywhere, level: likely}
    needs: *accounts
