- name: csi-sidecars attacher
  image: csi-attacher:v4.8.0
  needs:
    - required list,watch persistentvolumes,volumeattachments.storage.k8s.io
    - required patch volumeattachments.storage.k8s.io/status
    - likely patch persistentvolumes,volumeattachments.storage.k8s.io
    - likely list,watch csinodes.storage.k8s.io

- name: csi-sidecars with the lock in POD_NAMESPACE
  image: csi-provisioner:v5.2.0
  args: --leader-election
  env: {POD_NAMESPACE: locks}
  needs:
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io
    - required create,delete,list,watch persistentvolumes
    - required create,get,update leases.coordination.k8s.io in locks
    - likely patch persistentvolumes
    - likely update persistentvolumeclaims

- name: snapshot-controller
  image: sig-storage/snapshot-controller:v8.2.0
  args: --leader-election
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes
    - required list,watch volumesnapshotclasses.snapshot.storage.k8s.io
    - required list,watch volumesnapshotcontents.snapshot.storage.k8s.io,volumesnapshots.snapshot.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named snapshot-controller-leader in apps

- name: aws-ebs-csi-node
  image: aws-ebs-csi-driver:v1.64.0
  args: node
  needs:
    - optional get nodes

- name: secrets-store-csi-driver
  image: csi-secrets-store/driver:v1.5.0
  needs:
    - required list,watch secretproviderclasspodstatuses.secrets-store.csi.x-k8s.io,csidrivers.storage.k8s.io
    - likely list,watch pods,secretproviderclasses.secrets-store.csi.x-k8s.io

- name: longhorn-manager
  image: longhornio/longhorn-manager:v1.9.0
  command: longhorn-manager -d daemon
  needs:
    - required list,watch pods,nodes,persistentvolumes,persistentvolumeclaims,priorityclasses.scheduling.k8s.io
    - required list,watch leases.coordination.k8s.io
    - required list,watch csidrivers.storage.k8s.io,storageclasses.storage.k8s.io,volumeattachments.storage.k8s.io
    - required list,watch volumes.longhorn.io,replicas.longhorn.io,engines.longhorn.io,nodes.longhorn.io
    - required list,watch settings.longhorn.io,engineimages.longhorn.io,instancemanagers.longhorn.io
    - required list,watch sharemanagers.longhorn.io,snapshots.longhorn.io,backups.longhorn.io
    - required list,watch backuptargets.longhorn.io,backupvolumes.longhorn.io,backupbackingimages.longhorn.io
    - required list,watch backingimages.longhorn.io,backingimagemanagers.longhorn.io
    - required list,watch backingimagedatasources.longhorn.io,recurringjobs.longhorn.io,orphans.longhorn.io
    - required list,watch supportbundles.longhorn.io,systembackups.longhorn.io,systemrestores.longhorn.io
    - required list,watch volumeattachments.longhorn.io
    - required list,watch configmaps,secrets,services,endpoints,cronjobs.batch,poddisruptionbudgets.policy in apps
    - required list,watch daemonsets.apps,deployments.apps in apps
    - required list,watch secrets
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named longhorn-manager-upgrade-lock in apps
    - required get,update leases.coordination.k8s.io named longhorn-manager-webhook-lock in apps

- name: longhorn-driver-deployer
  image: longhornio/longhorn-manager:v1.9.0
  command: longhorn-manager -d deploy-driver
  needs:
    - likely create,get csidrivers.storage.k8s.io
    - likely create,get daemonsets.apps,deployments.apps in apps

- name: rook-ceph-operator
  image: rook/ceph:v1.17.0
  args: ceph operator
  needs:
    - required list,watch nodes
    - required list,watch configmaps,secrets,services,pods,deployments.apps,poddisruptionbudgets.policy in apps
    - required list,watch cephclusters.ceph.rook.io,cephblockpools.ceph.rook.io in apps
    - required list,watch cephblockpoolradosnamespaces.ceph.rook.io,cephfilesystems.ceph.rook.io in apps
    - required list,watch cephfilesystemmirrors.ceph.rook.io,cephfilesystemsubvolumegroups.ceph.rook.io in apps
    - required list,watch cephobjectstores.ceph.rook.io,cephobjectstoreusers.ceph.rook.io in apps
    - required list,watch cephobjectrealms.ceph.rook.io,cephobjectzonegroups.ceph.rook.io in apps
    - required list,watch cephobjectzones.ceph.rook.io,cephbuckettopics.ceph.rook.io in apps
    - required list,watch cephcosidrivers.ceph.rook.io,cephclients.ceph.rook.io,cephnfses.ceph.rook.io in apps
    - required list,watch cephrbdmirrors.ceph.rook.io in apps
    - required get pods in apps
    - likely get configmaps named rook-ceph-operator-config in apps
    - likely list,watch cephbucketnotifications.ceph.rook.io,objectbucketclaims.objectbucket.io in apps

- name: local-path-provisioner
  image: rancher/local-path-provisioner:v0.0.31
  command: local-path-provisioner start
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,storageclasses.storage.k8s.io
    - likely create,delete persistentvolumes
    - likely create,delete,get pods in apps
    - required get configmaps named local-path-config in apps

- name: local-static-provisioner
  image: local-volume-provisioner:v2.9.0
  needs:
    - required list,watch persistentvolumes
    - required get nodes
    - likely create,delete persistentvolumes

- name: nfs-subdir-provisioner
  image: nfs-subdir-external-provisioner:v4.0.2
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,storageclasses.storage.k8s.io
    - required create,get,update endpoints in apps
    - likely create,delete persistentvolumes

- name: openebs-localpv
  image: openebs/provisioner-localpv:4.0.0
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,storageclasses.storage.k8s.io
    - likely create,get,update leases.coordination.k8s.io in apps

- name: velero-node-agent
  image: velero/velero:v1.16.0
  command: /velero
  args: node-agent server
  env: {VELERO_NAMESPACE: apps}
  needs:
    - required list,watch datadownloads.velero.io,datauploads.velero.io,podvolumebackups.velero.io
    - required list,watch podvolumerestores.velero.io
    - required list,watch pods

- name: k8up
  image: k8up-io/k8up:v2.15.0
  args: operator
  needs:
    - required list,watch jobs.batch,archives.k8up.io,backups.k8up.io,checks.k8up.io,prunes.k8up.io,restores.k8up.io
    - required list,watch schedules.k8up.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named d2ab61da.syn.tools in apps

- name: csi-health-monitor
  image: csi-external-health-monitor-controller:v0.18.0
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes
    - likely list,watch events

- name: aws-efs-csi-node
  image: amazon/aws-efs-csi-driver:v3.4.1
  env: {CSI_NODE_NAME: node}
  needs:
    - optional get nodes

- name: longhorn-uninstall
  image: longhornio/longhorn-manager:v1.9.0
  command: longhorn-manager uninstall --force
  needs:
    - required list,watch pods,nodes,persistentvolumes,persistentvolumeclaims,priorityclasses.scheduling.k8s.io
    - required list,watch leases.coordination.k8s.io
    - required list,watch csidrivers.storage.k8s.io,storageclasses.storage.k8s.io,volumeattachments.storage.k8s.io
    - required list,watch volumes.longhorn.io,replicas.longhorn.io,engines.longhorn.io,nodes.longhorn.io
    - required list,watch settings.longhorn.io,engineimages.longhorn.io,instancemanagers.longhorn.io
    - required list,watch sharemanagers.longhorn.io,snapshots.longhorn.io,backups.longhorn.io
    - required list,watch backuptargets.longhorn.io,backupvolumes.longhorn.io,backupbackingimages.longhorn.io
    - required list,watch backingimages.longhorn.io,backingimagemanagers.longhorn.io
    - required list,watch backingimagedatasources.longhorn.io,recurringjobs.longhorn.io,orphans.longhorn.io
    - required list,watch supportbundles.longhorn.io,systembackups.longhorn.io,systemrestores.longhorn.io
    - required list,watch volumeattachments.longhorn.io
    - required list,watch configmaps,secrets,services,endpoints,cronjobs.batch,poddisruptionbudgets.policy in apps
    - required list,watch daemonsets.apps,deployments.apps in apps

- name: longhorn-upgrade
  image: longhornio/longhorn-manager:v1.9.0
  command: longhorn-manager post-upgrade
  needs:
    - required get daemonsets.apps named longhorn-manager in apps
    - required list pods in apps

- name: ceph-csi-node
  image: cephcsi/cephcsi:v3.12.2
  args: --type=rbd --nodeserver=true
  needs:
    - required get nodes

- name: nfs-server-provisioner
  image: sig-storage/nfs-provisioner:v4.0.8
  needs:
    - required list,watch persistentvolumes,persistentvolumeclaims,storageclasses.storage.k8s.io
    - likely create,delete persistentvolumes

- name: volsync
  image: backube/volsync:0.16.0
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch replicationsources.volsync.backube,replicationdestinations.volsync.backube,jobs.batch
    - required list,watch persistentvolumeclaims,secrets,services,serviceaccounts
    - required list,watch volumesnapshots.snapshot.storage.k8s.io,storageclasses.storage.k8s.io
    - required list,watch roles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named b95b3104.backube in apps
    - required list volumepopulators.populator.storage.k8s.io

- name: volsync a mover
  image: backube/volsync:0.16.0
  args: /mover-restic/entry.sh

- name: topolvm-controller
  image: topolvm/topolvm-with-sidecar:0.41.0
  command: /topolvm-controller
  needs:
    - required list,watch nodes,persistentvolumeclaims
    - required get,update leases.coordination.k8s.io named topolvm in apps
    - required create leases.coordination.k8s.io in apps

- name: topolvm-node
  image: topolvm/topolvm-with-sidecar:0.41.0
  command: /topolvm-node
  needs:
    - required list,watch logicalvolumes.topolvm.io

- name: pvc-autoresizer
  image: topolvm/pvc-autoresizer:0.21.0
  args: --namespaces=shop
  needs:
    - required list,watch persistentvolumeclaims in shop
    - required list,watch storageclasses.storage.k8s.io
    - required get,update leases.coordination.k8s.io named 49e22f61.topolvm.io in apps
    - required create leases.coordination.k8s.io in apps

- name: cdi-operator
  image: kubevirt/cdi-operator:v1.66.0
  needs:
    - required get,update leases.coordination.k8s.io named cdi-operator-leader-election-helper in apps
    - required create leases.coordination.k8s.io in apps
