version: 1
profiles:
  ceph-csi-operator:
    title: Ceph-CSI operator
    source: "ceph/ceph-csi-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.4.1, 1.0.4]
    images: [ceph-csi-operator]
    daemon: [manager]
    settings:
      home: {env: [OPERATOR_NAMESPACE], fallback: $own}
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 0a62cc8a.ceph.io, when: {elect: true}}
    watches:
      - {resources: [drivers.csi.ceph.io, clientprofiles.csi.ceph.io, clientprofilemappings.csi.ceph.io], scope: $home}
