version: 1
profiles:
  hpe-csi-controller:
    title: HPE CSI controller plugin
    source: "hpe-storage/csi-driver: cmd/csi-driver, pkg/flavor/kubernetes"
    method: read
    releases: [2.4.2, 3.2.0]
    images: [hpestorage/csi-driver]
    when: {flavor: kubernetes, node: false, init: false}
    settings: &settings
      flavor: {flags: [flavor, f]}
      node: {flags: [node-service], switch: true}
      init: {flags: [node-init], switch: true}
    watches:
      - resources: [persistentvolumeclaims]
      - {resources: [volumesnapshots.snapshot.storage.k8s.io], level: likely}
    needs:
      - {verbs: [list], resources: [hpenodeinfos.storage.hpe.com], scope: $cluster, why: finding a node's initiators}

  hpe-csi-node:
    title: HPE CSI node plugin
    source: "hpe-storage/csi-driver: cmd/csi-driver, pkg/flavor/kubernetes"
    method: read
    releases: [2.4.2, 3.2.0]
    images: [hpestorage/csi-driver]
    when: {flavor: kubernetes, node: true}
    settings: *settings
    needs:
      - {verbs: [list, create], resources: [hpenodeinfos.storage.hpe.com], scope: $cluster, why: registering its node}
      - {verbs: [update], resources: [hpenodeinfos.storage.hpe.com], scope: $cluster, level: likely,
         why: registering its node}
