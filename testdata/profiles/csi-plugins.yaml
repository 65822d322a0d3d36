# Plugins that leave the API to their sidecars
- {name: nfs-csi, image: "sig-storage/nfsplugin:v4.13.4", no_requests: true}
- {name: smb-csi, image: "sig-storage/smbplugin:v1.16.0", no_requests: true}
- {name: smb-csi with inline volumes, image: "sig-storage/smbplugin:v1.20.3"}
- {name: smb-csi with a floating tag, image: "sig-storage/smbplugin:canary"}
- {name: iscsi-csi, image: "sig-storage/iscsiplugin:v0.1.0", no_requests: true}
- {name: hostpath-csi, image: "sig-storage/hostpathplugin:v1.18.0", no_requests: true}
- {name: hcloud-csi, image: "hetznercloud/hcloud-csi-driver:v2.22.1", args: -node, no_requests: true}
- {name: hcloud-csi with a client, image: "hetznercloud/hcloud-csi-driver:v2.2.0"}
- {name: digitalocean-csi, image: "digitalocean/do-csi-plugin:v4.16.0", no_requests: true}
- {name: vultr-csi, image: "vultr/vultr-csi:v0.18.0", no_requests: true}
- {name: scaleway-csi, image: "scaleway/scaleway-csi:v0.3.6", no_requests: true}
- {name: scaleway-csi migrating, image: "scaleway/scaleway-csi:v0.3.3", command: /sbs-migration}
- {name: secrets-store-azure-provider, image: "secrets-store/provider-azure:v1.6.0", no_requests: true}
- {name: secrets-store-azure-provider with identity bindings, image: "secrets-store/provider-azure:v1.8.2"}
- {name: openstack-csi-plain, image: "cinder-csi-plugin:v1.36.0", no_requests: true}
- {name: gcp-filestore-csi-node-plain, image: "gcp-filestore-csi-driver:v1.13.1", args: --node=true, no_requests: true}

# Plugins that call it
- name: gcp-filestore-csi-node
  image: gcp-filestore-csi-driver:v1.13.1
  args: --node=true --feature-lock-release=true
  needs:
    - likely get,update,create configmaps in gke-managed-filestorecsi

- name: synology-csi-node
  image: synology/synology-csi:v1.2.1
  args: --chroot-dir=/host
  needs:
    - likely list nodes

- name: seaweedfs-csi-node
  image: chrislusf/seaweedfs-csi-driver:v1.4.29
  args: --components=node
  needs:
    - optional get persistentvolumes
