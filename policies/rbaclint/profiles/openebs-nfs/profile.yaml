version: 1
profiles:
  openebs-nfs:
    title: OpenEBS NFS provisioner
    source: "openebs/dynamic-nfs-provisioner: provisioner"
    method: read
    releases: [0.9.0, 0.11.0]
    images: [openebs/provisioner-nfs]
    settings:
      elect: {env: [LEADER_ELECTION_ENABLED], fallback: "true"}
    election:
      - {resources: [endpoints], also: [leases.coordination.k8s.io], when: {elect: true}, level: likely}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io, nodes]
