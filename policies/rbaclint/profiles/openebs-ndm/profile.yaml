version: 1
profiles:
  openebs-ndm:
    title: OpenEBS node disk manager
    source: "openebs/node-disk-manager: cmd/ndm_daemonset/controller"
    method: read
    releases: [1.9.0, 2.1.0]
    images: [openebs/node-disk-manager, openebs/node-disk-manager-amd64]
    settings:
      home: {env: [NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node's labels}
      - {verbs: [list, create, update], resources: [blockdevices.openebs.io], scope: $home,
         why: recording its node's disks}

  openebs-ndm-operator:
    title: OpenEBS node disk operator
    source: "openebs/node-disk-manager: cmd/manager, pkg/controllers"
    method: read
    releases: [1.9.0, 2.1.0]
    images: [openebs/node-disk-operator, openebs/node-disk-operator-amd64]
    daemon: [ndo]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $own}
    watches:
      - resources: [blockdevices.openebs.io, blockdeviceclaims.openebs.io]
