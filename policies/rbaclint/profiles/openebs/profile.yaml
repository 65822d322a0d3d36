version: 1
profiles:
  openebs-localpv:
    title: OpenEBS LocalPV provisioner
    source: "openebs/dynamic-localpv-provisioner: cmd/provisioner-localpv"
    method: read
    releases: [3.3.0, 4.0.0]
    images: [provisioner-localpv]
    daemon: [provisioner-localpv]
    settings:
      elect: {env: [LEADER_ELECTION_ENABLED], fallback: "true"}
    election:
      - {when: {elect: true}, level: likely, since: 3.5.0}
      - {resources: [endpoints], when: {elect: true}, level: likely, before: 3.5.0}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
