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
      others: {env: [WATCH_NAMESPACE]}
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 0a62cc8a.ceph.io, when: {elect: true}}
    watches:
      - scope: $home
        resources: &cached
          [drivers.csi.ceph.io, clientprofiles.csi.ceph.io, clientprofilemappings.csi.ceph.io, cephconnections.csi.ceph.io,
           operatorconfigs.csi.ceph.io, configmaps, services, deployments.apps, daemonsets.apps]
      - {resources: *cached, scope: $others, when: {others: true}}
      - resources: [csidrivers.storage.k8s.io]
