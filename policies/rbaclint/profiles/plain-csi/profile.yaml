# CSI plugins that leave the API to their sidecars, on the nodes and in the controller.
version: 1
profiles:
  nfs-csi:
    title: NFS CSI plugin
    source: "kubernetes-csi/csi-driver-nfs: cmd/nfsplugin, pkg/nfs"
    method: read
    releases: [4.9.0, 4.13.4]
    images: [nfsplugin]
    no_requests: true

  # Later releases read the Secret of an inline volume, which no setting of the container turns on or off.
  smb-csi:
    title: SMB CSI plugin
    source: "kubernetes-csi/csi-driver-smb: pkg/smb"
    method: read
    releases: [1.16.0, 1.20.3]
    images: [smbplugin]
    before: 1.17.0
    no_requests: true

  iscsi-csi:
    title: iSCSI CSI plugin
    source: "kubernetes-csi/csi-driver-iscsi: cmd, pkg"
    method: read
    releases: [0.1.0]
    images: [iscsiplugin]
    no_requests: true

  hostpath-csi:
    title: Hostpath CSI plugin
    source: "kubernetes-csi/csi-driver-host-path: cmd, pkg"
    method: read
    releases: [1.15.0, 1.18.0]
    images: [hostpathplugin]
    no_requests: true

  hcloud-csi:
    title: Hetzner Cloud CSI plugin
    source: "hetznercloud/csi-driver: go.mod"
    method: read
    releases: [2.11.0, 2.22.1]
    images: [hcloud-csi-driver]
    since: 2.3.0
    no_requests: true

  digitalocean-csi:
    title: DigitalOcean CSI plugin
    source: "digitalocean/csi-digitalocean: cmd, driver"
    method: read
    releases: [4.12.0, 4.16.0]
    images: [do-csi-plugin]
    since: 4.0.0
    no_requests: true

  vultr-csi:
    title: Vultr CSI plugin
    source: "vultr/vultr-csi: go.mod"
    method: read
    releases: [0.13.4, 0.18.0]
    images: [vultr-csi]
    no_requests: true

  # Some releases also ship a migration tool, which lists nodes and volumes.
  scaleway-csi:
    title: Scaleway CSI plugin
    source: "scaleway/scaleway-csi: go.mod, cmd"
    method: read
    releases: [0.3.3, 0.3.6]
    images: [scaleway-csi]
    daemon: [scaleway-csi]
    no_requests: true

  # Later releases can exchange a pod's token through the API server.
  secrets-store-azure-provider:
    title: Azure provider of the Secrets Store CSI driver
    source: "Azure/secrets-store-csi-driver-provider-azure: go.mod, internal/identitybinding"
    method: read
    releases: [1.6.0, 1.8.2]
    images: [secrets-store/provider-azure]
    before: 1.8.0
    no_requests: true
