version: 1
profiles:
  rook-ceph-operator:
    title: Rook Ceph operator
    source: "rook/rook: pkg/operator/ceph"
    method: read
    releases: [1.14.0, 1.20.6]
    images: [rook/ceph]
    daemon: [rook]
    when: {word: operator}
    # Its ConfigMap says whether it watches beyond its own namespace, which it watches either way.
    watches:
      - scope: $own
        resources:
          [cephclusters.ceph.rook.io, cephblockpools.ceph.rook.io, cephfilesystems.ceph.rook.io,
           cephobjectstores.ceph.rook.io, cephobjectstoreusers.ceph.rook.io, cephclients.ceph.rook.io,
           cephnfses.ceph.rook.io, cephrbdmirrors.ceph.rook.io, configmaps, secrets, pods, deployments.apps]
      - resources: [nodes]
