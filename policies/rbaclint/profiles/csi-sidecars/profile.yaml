version: 1
profiles:
  csi-sidecars:
    title: CSI sidecar
    source: 'kubernetes-csi/external-{provisioner,attacher,resizer,snapshotter}: cmd, deploy/kubernetes'
    method: read
    releases: [1.0.0, 2.2.1, 3.0.0, 4.12.0, 6.3.0, 8.6.0]
    images:
      [csi-provisioner, csi-attacher, csi-resizer, csi-snapshotter, kubernetes-csi/external-provisioner,
       kubernetes-csi/external-attacher, kubernetes-csi/external-resizer]
    daemon: [csi-provisioner, csi-attacher, csi-resizer, csi-snapshotter]
    hidden_by: [server]
    settings:
      capacity: {flags: [enable-capacity], switch: true}
      cross_namespace: {flags: [feature-gates], repeats: true, item: CrossNamespaceVolumeDataSource}
      elect: {flags: [leader-election], switch: true}
      elect_v1: {flags: [enable-leader-election], switch: true, before: 2.0.0}
      group_flag: {flags: [enable-volume-group-snapshots], switch: true}
      group_gate: {flags: [feature-gates], repeats: true, item: CSIVolumeGroupSnapshot}
      in_use: {flags: [handle-volume-inuse-error], switch: true, fallback: "true"}
      kind: {flags: [leader-election-type]}
      lock: {flags: [leader-election-namespace], env: [POD_NAMESPACE], fallback: $own}
      modifies: {flags: [feature-gates], repeats: true, item: VolumeAttributesClass}
      on_node: {flags: [node-deployment], switch: true}
      owner: {env: [NAMESPACE], fallback: $own}
      owner_level: {flags: [capacity-ownerref-level], fallback: "1"}
      server: {flags: [master]}
    election:
      - {scope: $lock, since: 2.0.0, when: {elect: true}, long_standing: true}
      - {scope: $lock, before: 2.0.0, when: {elect: true}, unless: {image: &attacher [csi-attacher, external-attacher]}}
      - {scope: $lock, when: {elect_v1: true, kind: leases}}
      - {resources: [endpoints], scope: $lock, when: {elect_v1: true}, unless: {kind: leases}}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
        when: {image: &provisioner [csi-provisioner, external-provisioner]}
      - {resources: [csistoragecapacities.storage.k8s.io], scope: $owner, when: {capacity: true}}
      - {resources: [nodes, csinodes.storage.k8s.io], since: 3.0.0, when: {capacity: true, on_node: false}}
      - {resources: [referencegrants.gateway.networking.k8s.io], since: 3.4.0, when: {image: *provisioner, cross_namespace: true}}
      - {resources: [volumeattachments.storage.k8s.io, persistentvolumes], when: {image: *attacher}}
      - {resources: [csinodes.storage.k8s.io], level: likely, since: 4.0.0, when: {image: *attacher}}
      - {resources: [persistentvolumes, persistentvolumeclaims], when: {image: &resizer [csi-resizer, external-resizer]}}
      - {resources: [pods], since: 1.0.0, when: {image: *resizer, in_use: true}, long_standing: true}
      - resources: [volumesnapshotcontents.snapshot.storage.k8s.io, volumesnapshotclasses.snapshot.storage.k8s.io]
        when: {image: csi-snapshotter}
      - resources: &groups
          [volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io, volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io]
        since: 7.0.0
        when: {image: csi-snapshotter, group_flag: true}
      - {resources: *groups, since: 8.2.0, when: {image: csi-snapshotter, group_gate: true}}
      # From 2.0.0 the gate is on by default, but counts only for a driver that can modify volumes.
      - resources: [volumeattributesclasses.storage.k8s.io]
        since: 1.10.0
        when: {image: *resizer, modifies: true}
        level: likely
    needs:
      - verbs: [get]
        resources: [pods]
        scope: $owner
        name: $any
        when: {capacity: true}
        unless: {owner_level: "-1"}
        why: finding the owner of its capacity objects
      - verbs: [get]
        resources: [replicasets.apps]
        also: [statefulsets.apps, daemonsets.apps]
        scope: $owner
        name: $any
        when: {capacity: true, owner_level: "2"}
        why: finding the owner of its capacity objects
      - {verbs: [create], resources: [csistoragecapacities.storage.k8s.io], scope: $owner, when: {capacity: true},
         why: publishing capacity}
      - {verbs: [update, delete], resources: [csistoragecapacities.storage.k8s.io], scope: $owner, when: {capacity: true},
         level: likely, why: publishing capacity}
      - verbs: [create, delete]
        resources: [persistentvolumes]
        scope: $cluster
        when: {image: *provisioner}
        long_standing: true
        why: its writes
      - verbs: [patch]
        resources: [persistentvolumes]
        scope: $cluster
        level: likely
        since: 5.0.0
        when: {image: *provisioner}
        long_standing: true
        why: its writes
      - verbs: [update]
        resources: [persistentvolumeclaims]
        scope: $cluster
        level: likely
        when: {image: *provisioner}
        long_standing: true
        why: its writes
      # It sets finalizers only for a driver that attaches, which the manifests do not show.
      - verbs: [patch]
        resources: [volumeattachments.storage.k8s.io, persistentvolumes]
        scope: $cluster
        level: likely
        since: 2.0.0
        when: {image: *attacher}
        long_standing: true
        why: its writes
      - verbs: [patch]
        resources: [volumeattachments.storage.k8s.io/status]
        scope: $cluster
        since: 3.0.0
        when: {image: *attacher}
        long_standing: true
        why: its writes
      - verbs: [patch]
        resources: [persistentvolumes, persistentvolumeclaims/status]
        scope: $cluster
        since: 1.0.0
        when: {image: *resizer}
        long_standing: true
        why: its writes
      - verbs: [patch]
        resources: [volumesnapshotcontents.snapshot.storage.k8s.io]
        scope: $cluster
        since: 5.0.0
        when: {image: csi-snapshotter}
        long_standing: true
        why: its writes
      - verbs: [patch]
        resources: [volumesnapshotcontents.snapshot.storage.k8s.io/status]
        scope: $cluster
        since: 8.0.0
        when: {image: csi-snapshotter}
        long_standing: true
        why: its writes
      - verbs: [update]
        resources: [volumesnapshotcontents.snapshot.storage.k8s.io/status]
        scope: $cluster
        level: likely
        since: 3.0.0
        when: {image: csi-snapshotter}
        long_standing: true
        why: its writes
