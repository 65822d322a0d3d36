version: 1
profiles:
  local-static-provisioner:
    title: Local volume static provisioner
    source: "kubernetes-sigs/sig-storage-local-static-provisioner: cmd/local-volume-provisioner, pkg/populator"
    method: read
    releases: [2.6.0, 2.9.0]
    images: [local-volume-provisioner]
    daemon: [local-provisioner]
    watches:
      - resources: [persistentvolumes]
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node}
      - {verbs: [create, delete], resources: [persistentvolumes], level: likely, why: provisioning}
