version: 1
profiles:
  snapshot-controller:
    title: CSI snapshot controller
    source: "kubernetes-csi/external-snapshotter: cmd/snapshot-controller"
    method: read
    releases: [6.0.0, 8.2.0, 8.6.0]
    images: [sig-storage/snapshot-controller, csi-components/snapshot-controller, csi-snapshot-controller]
    generic_images: [snapshot-controller]
    signs: {groups: [snapshot.storage.k8s.io]}
    daemon: [snapshot-controller]
    settings:
      elect: {switch: true, flags: [leader-election]}
      home: {flags: [leader-election-namespace], env: [POD_NAMESPACE], fallback: $own}
      distributed: {switch: true, flags: [enable-distributed-snapshotting]}
      group_flag: {switch: true, flags: [enable-volume-group-snapshots]}
      group_gate: {flags: [feature-gates], repeats: true, item: CSIVolumeGroupSnapshot}
    election:
      - {name: snapshot-controller-leader, scope: $home, when: {elect: true}}
    watches:
      - resources:
          [volumesnapshots.snapshot.storage.k8s.io, volumesnapshotcontents.snapshot.storage.k8s.io,
           volumesnapshotclasses.snapshot.storage.k8s.io, persistentvolumeclaims]
      - {resources: [nodes], when: {distributed: true}}
      - {resources: [persistentvolumes], since: 8.2.0}
      - resources: &groups
          [volumegroupsnapshots.groupsnapshot.storage.k8s.io, volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io,
           volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io]
        since: 7.0.0
        when: {group_flag: true}
      - {resources: *groups, since: 8.2.0, when: {group_gate: true}}

  snapshot-validation-webhook:
    title: Snapshot validation webhook
    source: 'kubernetes-csi/external-snapshotter: pkg/validation-webhook'
    method: read
    releases: [6.0.0, 8.1.0]
    images: [snapshot-validation-webhook]
    daemon: [snapshot-validation-webhook]
    since: 6.0.0
    settings:
      groups: {switch: true, flags: [enable-volume-group-snapshot-webhook]}
    watches:
      - resources: [volumesnapshotclasses.snapshot.storage.k8s.io]
      - {resources: [volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io], since: 7.0.0, when: {groups: true}}
