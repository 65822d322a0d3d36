version: 1
profiles:
  nfs-subdir-provisioner:
    title: NFS subdir provisioner
    source: "kubernetes-sigs/nfs-subdir-external-provisioner: cmd"
    method: read
    releases: [4.0.0, 4.0.2]
    images: [nfs-subdir-external-provisioner]
    daemon: [nfs-subdir-external-provisioner]
    settings:
      elect: {env: [ENABLE_LEADER_ELECTION], fallback: "true"}
      home: {env: [POD_NAMESPACE], fallback: $own}
    # Rebuilt images with a newer library take a Lease.
    election:
      - {resources: [endpoints], also: [leases.coordination.k8s.io], scope: $home, when: {elect: true}}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
    needs:
      - {verbs: [create, delete], resources: [persistentvolumes], level: likely, why: provisioning}

  # 4.0.8 has no tag. It was read at 7027d65, whose manifests name that image.
  nfs-server-provisioner:
    title: NFS server provisioner
    source: "kubernetes-sigs/nfs-ganesha-server-and-external-provisioner: cmd/nfs-provisioner"
    method: read
    releases: [3.0.0, 4.0.8]
    images: [sig-storage/nfs-provisioner, kubernetes_incubator/nfs-provisioner]
    daemon: [nfs-provisioner]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
    needs:
      - {verbs: [create, delete], resources: [persistentvolumes], level: likely, why: provisioning}

  nfs-client-provisioner:
    title: NFS client provisioner
    source: "kubernetes-retired/external-storage: nfs-client/cmd, lib/controller"
    method: read
    releases: [3.1.0]
    images: [nfs-client-provisioner, nfs-client-provisioner-arm]
    daemon: [nfs-client-provisioner]
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    election:
      - {resources: [endpoints], scope: $home, since: 3.1.0}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
    needs:
      - {verbs: [create, delete], resources: [persistentvolumes], level: likely, why: provisioning}
