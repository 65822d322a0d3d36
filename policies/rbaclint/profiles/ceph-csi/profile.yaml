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

  ceph-csi-controller:
    title: Ceph CSI journal controller
    source: "ceph/ceph-csi: cmd/cephcsi.go, internal/controller"
    method: read
    releases: [3.10.2, 3.12.2]
    images: [cephcsi]
    daemon: [cephcsi]
    when: {type: controller}
    settings:
      type: {flags: [type]}
      home: {flags: [drivernamespace], fallback: default}
    election:
      - {scope: $home, since: 3.10.0, long_standing: true}
    watches:
      - resources: [persistentvolumes]
