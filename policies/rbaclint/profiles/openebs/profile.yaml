version: 1
profiles:
  openebs-localpv:
    title: OpenEBS LocalPV provisioner
    source: "openebs/dynamic-localpv-provisioner: cmd/provisioner-localpv"
    method: read
    releases: [4.0.0]
    images: [provisioner-localpv]
    daemon: [provisioner-localpv]
    settings:
      elect: {env: [LEADER_ELECTION_ENABLED], fallback: "true"}
    election:
      - {when: {elect: true}, level: likely}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
