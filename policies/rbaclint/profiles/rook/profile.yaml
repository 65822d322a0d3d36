version: 1
profiles:
  rook-ceph-operator:
    title: Rook Ceph operator
    source: "rook/rook: cmd/rook/ceph/operator.go, pkg/operator/ceph"
    method: read
    releases: [1.14.0, 1.20.6]
    images: [rook/ceph]
    daemon: [rook]
    when: {word: operator}
    settings:
      no_buckets: {env: [ROOK_DISABLE_OBJECT_BUCKET_CLAIM]}
    # Its ConfigMap says whether it watches beyond its own namespace, which it watches either way.
    watches:
      - scope: $own
        resources:
          [cephclusters.ceph.rook.io, cephblockpools.ceph.rook.io, cephfilesystems.ceph.rook.io,
           cephfilesystemmirrors.ceph.rook.io, cephobjectstores.ceph.rook.io, cephobjectstoreusers.ceph.rook.io,
           cephobjectrealms.ceph.rook.io, cephobjectzonegroups.ceph.rook.io, cephobjectzones.ceph.rook.io,
           cephbuckettopics.ceph.rook.io, cephclients.ceph.rook.io, cephnfses.ceph.rook.io, cephrbdmirrors.ceph.rook.io,
           configmaps, secrets, services, pods, deployments.apps, poddisruptionbudgets.policy]
      - {resources: [cephblockpoolradosnamespaces.ceph.rook.io, cephfilesystemsubvolumegroups.ceph.rook.io], scope: $own, since: 1.9.0}
      - {resources: [cephcosidrivers.ceph.rook.io], scope: $own, since: 1.12.0}
      - {resources: [cephnvmeofgateways.ceph.rook.io], scope: $own, since: 1.19.0}
      - {resources: [cephobjectstoreaccounts.ceph.rook.io], scope: $own, since: 1.20.0}
      # The ConfigMap can set this variable too.
      - resources: [cephbucketnotifications.ceph.rook.io, objectbucketclaims.objectbucket.io]
        scope: $own
        when: {no_buckets: false}
        level: likely
      - resources: [nodes]
    needs:
      - {verbs: [get], resources: [pods], name: $any, why: reading its own pod at start}
      - {verbs: [get], resources: [configmaps], name: rook-ceph-operator-config, level: likely, why: reading its settings}
