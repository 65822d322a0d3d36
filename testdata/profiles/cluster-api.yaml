- name: cluster-api-kubeadm-bootstrap
  image: kubeadm-bootstrap-controller:v1.14.0
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch kubeadmconfigs.bootstrap.cluster.x-k8s.io,clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kubeadm-bootstrap-manager-leader-election-capi in apps

- name: cluster-api-kubeadm-bootstrap in one namespace
  image: kubeadm-bootstrap-controller:v1.9.4
  command: /manager
  args: --namespace=fleet
  needs:
    - required list,watch kubeadmconfigs.bootstrap.cluster.x-k8s.io,clusters.cluster.x-k8s.io in fleet
    - required list,watch machines.cluster.x-k8s.io in fleet

- name: cluster-api-kubeadm-control-plane
  image: kubeadm-control-plane-controller:v1.14.0
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch kubeadmcontrolplanes.controlplane.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kubeadm-control-plane-manager-leader-election-capi in apps

- name: cluster-api-docker
  image: capd-manager:v1.14.0
  args: --leader-elect
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch dockerclusters.infrastructure.cluster.x-k8s.io,dockermachines.infrastructure.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named controller-leader-election-capd in apps

- name: cluster-api-azure
  image: cluster-api-azure-controller:v1.26.0
  args: --leader-elect --leader-election-namespace=locks
  needs:
    - required list,watch secrets,clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch azureclusters.infrastructure.cluster.x-k8s.io,azuremachines.infrastructure.cluster.x-k8s.io
    - required list,watch azuremachinetemplates.infrastructure.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in locks
    - required get,update leases.coordination.k8s.io named controller-leader-election-capz in locks

- name: cluster-api-vsphere
  image: cluster-api-vsphere-controller:v1.16.1
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch vsphereclusters.infrastructure.cluster.x-k8s.io
    - required list,watch vspheremachines.infrastructure.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named capv-controller-manager-runtime in apps

- name: cluster-api-openstack
  image: capi-openstack-controller:v0.14.7
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch openstackclusters.infrastructure.cluster.x-k8s.io
    - required list,watch openstackfloatingippools.infrastructure.cluster.x-k8s.io
    - required list,watch openstackmachines.infrastructure.cluster.x-k8s.io
    - required list,watch openstackservers.infrastructure.cluster.x-k8s.io,ipaddressclaims.ipam.cluster.x-k8s.io
    - required list,watch ipaddresses.ipam.cluster.x-k8s.io,images.openstack.k-orc.cloud
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named controller-leader-election-capo in apps

- name: cluster-api-gcp
  image: cluster-api-gcp-controller:v1.12.0
  args: --leader-elect
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch gcpclusters.infrastructure.cluster.x-k8s.io,gcpmachines.infrastructure.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named controller-leader-election-capg in apps

- name: cluster-api-hetzner
  image: syself/caph:v1.1.8
  command: /manager
  needs:
    - required list,watch secrets,clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch hcloudmachines.infrastructure.cluster.x-k8s.io
    - required list,watch hcloudmachinetemplates.infrastructure.cluster.x-k8s.io
    - required list,watch hcloudremediations.infrastructure.cluster.x-k8s.io
    - required list,watch hetznerbaremetalhosts.infrastructure.cluster.x-k8s.io
    - required list,watch hetznerbaremetalmachines.infrastructure.cluster.x-k8s.io
    - required list,watch hetznerbaremetalremediations.infrastructure.cluster.x-k8s.io
    - required list,watch hetznerclusters.infrastructure.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named hetzner.cluster.x-k8s.io in apps

- name: cluster-api-metal3
  image: cluster-api-provider-metal3:v1.13.2
  command: /manager
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch metal3clusters.infrastructure.cluster.x-k8s.io
    - required list,watch metal3dataclaims.infrastructure.cluster.x-k8s.io,metal3datas.infrastructure.cluster.x-k8s.io
    - required list,watch metal3datatemplates.infrastructure.cluster.x-k8s.io
    - required list,watch metal3machines.infrastructure.cluster.x-k8s.io
    - required list,watch metal3machinetemplates.infrastructure.cluster.x-k8s.io
    - required list,watch metal3remediations.infrastructure.cluster.x-k8s.io,ipclaims.ipam.metal3.io
    - required list,watch baremetalhosts.metal3.io

- name: cluster-api-proxmox
  image: ionos-cloud/cluster-api-provider-proxmox:v0.9.0
  args: --leader-elect
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch proxmoxclusters.infrastructure.cluster.x-k8s.io
    - required list,watch proxmoxmachines.infrastructure.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named controller-leader-elect-capmox in apps

- name: cluster-api-rke2-bootstrap
  image: cluster-api-provider-rke2-bootstrap:v0.25.0
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch rke2configs.bootstrap.cluster.x-k8s.io,clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named rke2-bootstrap-manager-leader-election-capi in apps

- name: cluster-api-rke2-control-plane
  image: cluster-api-provider-rke2-controlplane:v0.25.0
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch rke2controlplanes.controlplane.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named rke2-controlplane-manager-leader-election-capi in apps

- name: cluster-api-talos-bootstrap
  image: cluster-api-talos-controller:v0.6.12
  command: /manager
  args: --enable-leader-election
  needs:
    - required list,watch talosconfigs.bootstrap.cluster.x-k8s.io,clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named controller-leader-election-cabpt in apps

- name: cluster-api-talos-control-plane
  image: cluster-api-control-plane-talos-controller:v0.5.12
  command: /manager
  args: --enable-leader-election
  needs:
    - required list,watch clusters.cluster.x-k8s.io,machines.cluster.x-k8s.io
    - required list,watch taloscontrolplanes.controlplane.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named controller-leader-election-cacppt in apps

- name: cluster-api-helm
  image: cluster-api-helm-controller:v0.6.4
  args: --leader-elect
  needs:
    - required list,watch helmchartproxies.addons.cluster.x-k8s.io,helmreleaseproxies.addons.cluster.x-k8s.io
    - required list,watch clusters.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named controller-leader-election-caaph in apps

- name: cluster-api-ipam-in-cluster
  image: cluster-api-ipam-in-cluster-controller:v1.0.3
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch clusters.cluster.x-k8s.io,globalinclusterippools.ipam.cluster.x-k8s.io
    - required list,watch inclusterippools.ipam.cluster.x-k8s.io,ipaddressclaims.ipam.cluster.x-k8s.io
    - required list,watch ipaddresses.ipam.cluster.x-k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 7bb7acb4.ipam.cluster.x-k8s.io in apps

- name: cluster-api-ipam-metal3
  image: metal3-io/ip-address-manager:v1.12.0
  command: /manager
  args: --namespace=fleet
  needs:
    - required list,watch ipclaims.ipam.metal3.io,ippools.ipam.metal3.io in fleet
