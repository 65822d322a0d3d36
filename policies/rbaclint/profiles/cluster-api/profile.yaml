version: 1
profiles:
  cluster-api:
    title: Cluster API
    source: "kubernetes-sigs/cluster-api: main.go and the reconcilers of the core provider"
    method: read
    releases: [1.5.0, 1.9.0, 1.14.0]
    images: [cluster-api-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: controller-leader-election-capi, when: {elect: true}}
    watches:
      - resources:
          [clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io, machinesets.cluster.x-k8s.io,
           machinedeployments.cluster.x-k8s.io]

  cluster-api-aws:
    title: Cluster API provider for AWS
    source: "kubernetes-sigs/cluster-api-provider-aws: main.go, controllers"
    method: read
    releases: [2.4.0, 2.11.1]
    images: [cluster-api-aws-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
      home: {flags: [leader-elect-namespace], fallback: $own}
    election:
      - {name: controller-leader-elect-capa, scope: $home, when: {elect: true}}
    watches:
      - {resources: [awsclusters.infrastructure.cluster.x-k8s.io, awsmachines.infrastructure.cluster.x-k8s.io], level: likely}

  cluster-api-kubeadm-bootstrap:
    title: Cluster API's kubeadm bootstrap provider
    source: "kubernetes-sigs/cluster-api: bootstrap/kubeadm"
    method: read
    releases: [1.9.4, 1.14.0]
    images: [kubeadm-bootstrap-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: kubeadm-bootstrap-manager-leader-election-capi, when: {elect: true}}
    watches:
      - resources: [kubeadmconfigs.bootstrap.cluster.x-k8s.io, clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-kubeadm-control-plane:
    title: Cluster API's kubeadm control plane provider
    source: "kubernetes-sigs/cluster-api: controlplane/kubeadm"
    method: read
    releases: [1.9.4, 1.14.0]
    images: [kubeadm-control-plane-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: kubeadm-control-plane-manager-leader-election-capi, when: {elect: true}}
    watches:
      - resources:
          [kubeadmcontrolplanes.controlplane.cluster.x-k8s.io, clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-docker:
    title: Cluster API provider for Docker
    source: "kubernetes-sigs/cluster-api: test/infrastructure/docker"
    method: read
    releases: [1.9.4, 1.14.0]
    images: [capd-manager]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: controller-leader-election-capd, when: {elect: true}}
    watches:
      - resources:
          [dockerclusters.infrastructure.cluster.x-k8s.io, dockermachines.infrastructure.cluster.x-k8s.io,
           clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-azure:
    title: Cluster API provider for Azure
    source: "kubernetes-sigs/cluster-api-provider-azure: main.go, controllers"
    method: read
    releases: [1.17.2, 1.26.0]
    images: [cluster-api-azure-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: controller-leader-election-capz, scope: $home, when: {elect: true}}
    watches:
      - resources:
          [azureclusters.infrastructure.cluster.x-k8s.io, azuremachines.infrastructure.cluster.x-k8s.io,
           azuremachinetemplates.infrastructure.cluster.x-k8s.io, clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io,
           secrets]

  cluster-api-vsphere:
    title: Cluster API provider for vSphere
    source: "kubernetes-sigs/cluster-api-provider-vsphere: main.go, controllers, pkg/manager"
    method: read
    releases: [1.11.3, 1.16.1]
    images: [cluster-api-vsphere-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      lock: {flags: [leader-election-id], fallback: capv-controller-manager-runtime}
    election:
      - {name: $lock, when: {elect: true}}
    watches:
      - resources: [clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]
      # The installed CRDs decide which of its two API groups it serves.
      - resources: [vsphereclusters.infrastructure.cluster.x-k8s.io]
        also: [vsphereclusters.vmware.infrastructure.cluster.x-k8s.io]
      - resources: [vspheremachines.infrastructure.cluster.x-k8s.io]
        also: [vspheremachines.vmware.infrastructure.cluster.x-k8s.io]

  cluster-api-openstack:
    title: Cluster API provider for OpenStack
    source: "kubernetes-sigs/cluster-api-provider-openstack: main.go, controllers"
    method: read
    releases: [0.12.0, 0.14.7]
    images: [capi-openstack-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: controller-leader-election-capo, when: {elect: true}}
    watches:
      - resources:
          [openstackclusters.infrastructure.cluster.x-k8s.io, openstackmachines.infrastructure.cluster.x-k8s.io,
           openstackservers.infrastructure.cluster.x-k8s.io, openstackfloatingippools.infrastructure.cluster.x-k8s.io,
           clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io, ipaddressclaims.ipam.cluster.x-k8s.io,
           ipaddresses.ipam.cluster.x-k8s.io, images.openstack.k-orc.cloud]

  cluster-api-gcp:
    title: Cluster API provider for Google Cloud
    source: "kubernetes-sigs/cluster-api-provider-gcp: main.go, controllers"
    method: read
    releases: [1.8.0, 1.12.0]
    images: [cluster-api-gcp-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: controller-leader-election-capg, scope: $home, when: {elect: true}}
    watches:
      - resources:
          [gcpclusters.infrastructure.cluster.x-k8s.io, gcpmachines.infrastructure.cluster.x-k8s.io,
           clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-hetzner:
    title: Cluster API provider for Hetzner
    source: "syself/cluster-api-provider-hetzner: main.go, controllers"
    method: read
    releases: [1.0.1, 1.1.8]
    images: [syself/caph, syself/caph-staging]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      home: {flags: [leader-elect-namespace], fallback: $own}
    election:
      - {name: hetzner.cluster.x-k8s.io, scope: $home, when: {elect: true}}
    watches:
      - resources:
          [hetznerclusters.infrastructure.cluster.x-k8s.io, hcloudmachines.infrastructure.cluster.x-k8s.io,
           hcloudmachinetemplates.infrastructure.cluster.x-k8s.io, hcloudremediations.infrastructure.cluster.x-k8s.io,
           hetznerbaremetalhosts.infrastructure.cluster.x-k8s.io,
           hetznerbaremetalmachines.infrastructure.cluster.x-k8s.io,
           hetznerbaremetalremediations.infrastructure.cluster.x-k8s.io, clusters.cluster.x-k8s.io,
           machines.cluster.x-k8s.io, secrets]

  cluster-api-metal3:
    title: Cluster API provider for Metal3
    source: "metal3-io/cluster-api-provider-metal3: main.go, controllers"
    method: read
    releases: [1.9.1, 1.13.2]
    images: [cluster-api-provider-metal3]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: controller-leader-election-capm3, when: {elect: true}}
    watches:
      - resources:
          [metal3clusters.infrastructure.cluster.x-k8s.io, metal3machines.infrastructure.cluster.x-k8s.io,
           metal3machinetemplates.infrastructure.cluster.x-k8s.io, metal3datas.infrastructure.cluster.x-k8s.io,
           metal3dataclaims.infrastructure.cluster.x-k8s.io, metal3datatemplates.infrastructure.cluster.x-k8s.io,
           metal3remediations.infrastructure.cluster.x-k8s.io, clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io,
           baremetalhosts.metal3.io, ipclaims.ipam.metal3.io]

  cluster-api-proxmox:
    title: Cluster API provider for Proxmox
    source: "ionos-cloud/cluster-api-provider-proxmox: cmd/main.go, internal/controller"
    method: read
    releases: [0.6.2, 0.9.0]
    images: [ionos-cloud/cluster-api-provider-proxmox]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: controller-leader-elect-capmox, when: {elect: true}}
    watches:
      - resources:
          [proxmoxclusters.infrastructure.cluster.x-k8s.io, proxmoxmachines.infrastructure.cluster.x-k8s.io,
           clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-rke2-bootstrap:
    title: Cluster API's RKE2 bootstrap provider
    source: "rancher/cluster-api-provider-rke2: bootstrap"
    method: read
    releases: [0.9.0, 0.25.0]
    images: [cluster-api-provider-rke2-bootstrap]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: rke2-bootstrap-manager-leader-election-capi, when: {elect: true}}
    watches:
      - resources: [rke2configs.bootstrap.cluster.x-k8s.io, clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-rke2-control-plane:
    title: Cluster API's RKE2 control plane provider
    source: "rancher/cluster-api-provider-rke2: controlplane"
    method: read
    releases: [0.9.0, 0.25.0]
    images: [cluster-api-provider-rke2-controlplane]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: rke2-controlplane-manager-leader-election-capi, when: {elect: true}}
    watches:
      - resources:
          [rke2controlplanes.controlplane.cluster.x-k8s.io, clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-talos-bootstrap:
    title: Cluster API's Talos bootstrap provider
    source: "siderolabs/cluster-api-bootstrap-provider-talos: main.go, controllers"
    method: read
    releases: [0.6.6, 0.6.12]
    images: [cluster-api-talos-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: controller-leader-election-cabpt, when: {elect: true}}
    watches:
      - resources: [talosconfigs.bootstrap.cluster.x-k8s.io, clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-talos-control-plane:
    title: Cluster API's Talos control plane provider
    source: "siderolabs/cluster-api-control-plane-provider-talos: main.go, controllers"
    method: read
    releases: [0.5.6, 0.5.12]
    images: [cluster-api-control-plane-talos-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: controller-leader-election-cacppt, when: {elect: true}}
    watches:
      - resources:
          [taloscontrolplanes.controlplane.cluster.x-k8s.io, clusters.cluster.x-k8s.io, machines.cluster.x-k8s.io]

  cluster-api-helm:
    title: Cluster API's add-on provider for Helm
    source: "kubernetes-sigs/cluster-api-addon-provider-helm: main.go, controllers"
    method: read
    releases: [0.2.6, 0.6.4]
    images: [cluster-api-helm-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: controller-leader-election-caaph, when: {elect: true}}
    watches:
      - resources:
          [helmchartproxies.addons.cluster.x-k8s.io, helmreleaseproxies.addons.cluster.x-k8s.io,
           clusters.cluster.x-k8s.io]

  cluster-api-ipam-in-cluster:
    title: Cluster API's in-cluster IPAM provider
    source: "kubernetes-sigs/cluster-api-ipam-provider-in-cluster: main.go, internal/controllers"
    method: read
    releases: [0.1.0, 1.0.3]
    images: [cluster-api-ipam-in-cluster-controller]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 7bb7acb4.ipam.cluster.x-k8s.io, when: {elect: true}}
    watches:
      - resources:
          [ipaddressclaims.ipam.cluster.x-k8s.io, ipaddresses.ipam.cluster.x-k8s.io,
           inclusterippools.ipam.cluster.x-k8s.io, clusters.cluster.x-k8s.io]
      - {resources: [globalinclusterippools.ipam.cluster.x-k8s.io], scope: $cluster}

  cluster-api-ipam-metal3:
    title: Metal3 IP address manager
    source: "metal3-io/ip-address-manager: main.go, controllers"
    method: read
    releases: [1.4.0, 1.13.2]
    images: [metal3-io/ip-address-manager]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: controller-leader-election-ipam-capm3, when: {elect: true}}
    watches:
      - resources: [ippools.ipam.metal3.io, ipclaims.ipam.metal3.io]
