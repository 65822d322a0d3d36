version: 1
profiles:
  ceph-csi-node:
    title: Ceph CSI node plugin
    source: "ceph/ceph-csi: internal/rbd/driver, internal/cephfs/driver.go"
    method: read
    releases: [3.10.2, 3.12.2]
    images: [cephcsi]
    daemon: [cephcsi]
    since: 3.10.0
    when: {node: true, type: [rbd, cephfs]}
    settings:
      node: {switch: true, flags: [nodeserver]}
      type: {flags: [type]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node's labels}
