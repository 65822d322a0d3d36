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

- name: rook-ceph-operator without bucket claims
  image: rook/ceph:v1.20.6
  args: ceph operator
  env: {ROOK_DISABLE_OBJECT_BUCKET_CLAIM: "true"}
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
    - required list,watch cephnvmeofgateways.ceph.rook.io,cephobjectstoreaccounts.ceph.rook.io in apps

- name: ceph-csi-controller
  image: cephcsi/cephcsi:v3.12.2
  args: --type=controller --drivernamespace=ceph
  needs:
    - required list,watch persistentvolumes
    - required create,get,update leases.coordination.k8s.io in ceph

- name: ceph-csi-operator
  image: cephcsi/ceph-csi-operator:v1.0.4
  needs:
    - required list,watch drivers.csi.ceph.io,clientprofiles.csi.ceph.io,clientprofilemappings.csi.ceph.io in apps
    - required list,watch cephconnections.csi.ceph.io,operatorconfigs.csi.ceph.io in apps
    - required list,watch configmaps,services,deployments.apps,daemonsets.apps in apps
    - required list,watch csidrivers.storage.k8s.io

- name: ceph-csi-operator with a further namespace
  image: cephcsi/ceph-csi-operator:v1.0.4
  env: {WATCH_NAMESPACE: shop}
  needs:
    - required list,watch drivers.csi.ceph.io,clientprofiles.csi.ceph.io,clientprofilemappings.csi.ceph.io in shop
    - required list,watch cephconnections.csi.ceph.io,operatorconfigs.csi.ceph.io in shop
    - required list,watch configmaps,services,deployments.apps,daemonsets.apps in shop
    - required list,watch drivers.csi.ceph.io,clientprofiles.csi.ceph.io,clientprofilemappings.csi.ceph.io in apps
    - required list,watch cephconnections.csi.ceph.io,operatorconfigs.csi.ceph.io in apps
    - required list,watch configmaps,services,deployments.apps,daemonsets.apps in apps
    - required list,watch csidrivers.storage.k8s.io

- name: csi-addons-controller
  image: csiaddons/k8s-controller:v0.14.0
  needs:
    - required list,watch csiaddonsnodes.csiaddons.openshift.io,networkfences.csiaddons.openshift.io
    - required list,watch networkfenceclasses.csiaddons.openshift.io,reclaimspacejobs.csiaddons.openshift.io
    - required list,watch reclaimspacecronjobs.csiaddons.openshift.io
    - required list,watch encryptionkeyrotationjobs.csiaddons.openshift.io
    - required list,watch encryptionkeyrotationcronjobs.csiaddons.openshift.io
    - required list,watch volumereplications.replication.storage.openshift.io
    - required list,watch volumegroupreplications.replication.storage.openshift.io
    - required list,watch volumegroupreplicationcontents.replication.storage.openshift.io
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io,volumeattachments.storage.k8s.io
    - required get configmaps named csi-addons-config in csi-addons-system

- name: csi-addons-sidecar
  image: csiaddons/k8s-sidecar:v0.14.0
  args: --namespace=apps
  needs:
    - likely get pods in apps
    - likely get,create csiaddonsnodes.csiaddons.openshift.io in apps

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

- name: longhorn-uninstall with shards
  image: longhornio/longhorn-manager:v1.12.1
  command: longhorn-manager uninstall --force
  needs:
    - required list,watch enginefrontends.longhorn.io,shards.longhorn.io,shardgroups.longhorn.io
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

- name: velero with controllers turned off
  image: velero/velero:v1.18.1
  command: /velero
  args: server --disable-controllers=schedule,download-request
  needs:
    - required list,watch backupstoragelocations.velero.io,podvolumebackups.velero.io in velero
    - required list,watch podvolumerestores.velero.io,backuprepositories.velero.io in velero
    - required list,watch serverstatusrequests.velero.io,deletebackuprequests.velero.io in velero
    - required get namespaces named velero in velero
    - likely list namespaces

- name: velero-node-agent
  image: velero/velero:v1.16.0
  command: /velero
  args: node-agent server
  env: {VELERO_NAMESPACE: apps}
  needs:
    - required list,watch datadownloads.velero.io,datauploads.velero.io,podvolumebackups.velero.io
    - required list,watch podvolumerestores.velero.io
    - required list,watch pods

- name: snapshot-controller
  image: sig-storage/snapshot-controller:v8.2.0
  args: --leader-election
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes
    - required list,watch volumesnapshotclasses.snapshot.storage.k8s.io
    - required list,watch volumesnapshotcontents.snapshot.storage.k8s.io,volumesnapshots.snapshot.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named snapshot-controller-leader in apps

- name: snapshot-controller with group snapshots
  image: sig-storage/snapshot-controller:v8.6.0
  args: --feature-gates=CSIVolumeGroupSnapshot=true
  needs:
    - required list,watch volumegroupsnapshots.groupsnapshot.storage.k8s.io
    - required list,watch volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io
    - required list,watch volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io
    - required list,watch persistentvolumeclaims,persistentvolumes
    - required list,watch volumesnapshotclasses.snapshot.storage.k8s.io
    - required list,watch volumesnapshotcontents.snapshot.storage.k8s.io,volumesnapshots.snapshot.storage.k8s.io

- name: csi-sidecars with capacity
  image: csi-provisioner:v5.2.0
  args: --enable-capacity --capacity-ownerref-level=2
  needs:
    - required get pods,replicasets.apps in apps
    - required list,watch nodes,csinodes.storage.k8s.io
    - required create,list,watch csistoragecapacities.storage.k8s.io in apps
    - likely update,delete csistoragecapacities.storage.k8s.io in apps
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io
    - required create,delete,list,watch persistentvolumes
    - likely patch persistentvolumes
    - likely update persistentvolumeclaims

- name: csi-sidecars with capacity on a node and no owner
  image: csi-provisioner:v5.2.0
  args: --enable-capacity --capacity-ownerref-level=-1 --node-deployment
  needs:
    - required create,list,watch csistoragecapacities.storage.k8s.io in apps
    - likely update,delete csistoragecapacities.storage.k8s.io in apps
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io
    - required create,delete,list,watch persistentvolumes
    - likely patch persistentvolumes
    - likely update persistentvolumeclaims

- name: csi-sidecars with sources in other namespaces
  image: csi-provisioner:v5.2.0
  args: --feature-gates=Topology=true,CrossNamespaceVolumeDataSource=true
  needs:
    - required list,watch referencegrants.gateway.networking.k8s.io
    - required list,watch persistentvolumeclaims,storageclasses.storage.k8s.io
    - required create,delete,list,watch persistentvolumes
    - likely patch persistentvolumes
    - likely update persistentvolumeclaims

- name: csi-sidecars resizer that modifies volumes
  image: csi-resizer:v1.14.0
  args: --feature-gates=VolumeAttributesClass=true
  needs:
    - likely list,watch volumeattributesclasses.storage.k8s.io
    - required list,watch persistentvolumes,persistentvolumeclaims,pods
    - required patch persistentvolumes,persistentvolumeclaims/status

- name: csi-sidecars snapshotter with group snapshots
  image: csi-snapshotter:v8.1.0
  args: --enable-volume-group-snapshots
  needs:
    - required list,watch volumegroupsnapshotcontents.groupsnapshot.storage.k8s.io
    - required list,watch volumegroupsnapshotclasses.groupsnapshot.storage.k8s.io
    - required list,watch volumesnapshotcontents.snapshot.storage.k8s.io
    - required list,watch volumesnapshotclasses.snapshot.storage.k8s.io
    - required patch volumesnapshotcontents.snapshot.storage.k8s.io,volumesnapshotcontents.snapshot.storage.k8s.io/status
    - likely update volumesnapshotcontents.snapshot.storage.k8s.io/status

- name: karpenter
  image: karpenter/controller:1.5.0
  needs:
    - required list,watch nodes,pods,daemonsets.apps,nodeclaims.karpenter.sh,nodepools.karpenter.sh
    - required list,watch volumeattachments.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named karpenter-leader-election in apps
    - likely list,watch persistentvolumeclaims,persistentvolumes,poddisruptionbudgets.policy,csinodes.storage.k8s.io
    - likely list,watch storageclasses.storage.k8s.io,ec2nodeclasses.karpenter.k8s.aws
    - likely create pods/eviction

- name: karpenter with feature gates
  image: karpenter/controller:1.14.1
  env: {FEATURE_GATES: "NodeOverlay=true,CapacityBuffer=true", IGNORE_DRA_REQUESTS: "false"}
  needs:
    - required list,watch nodeoverlays.karpenter.sh,capacitybuffers.autoscaling.x-k8s.io,podtemplates
    - required list,watch resourceclaims.resource.k8s.io
    - required list,watch nodes,pods,daemonsets.apps,nodeclaims.karpenter.sh,nodepools.karpenter.sh
    - required list,watch volumeattachments.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named karpenter-leader-election in apps
    - likely list,watch persistentvolumeclaims,persistentvolumes,poddisruptionbudgets.policy,csinodes.storage.k8s.io
    - likely list,watch storageclasses.storage.k8s.io,ec2nodeclasses.karpenter.k8s.aws
    - likely create pods/eviction

- name: cluster-autoscaler with provisioning requests
  image: cluster-autoscaler:v1.30.0
  args: --leader-elect=false --write-status-configmap=false --enable-provisioning-requests
  needs:
    - required list,watch provisioningrequests.autoscaling.x-k8s.io,podtemplates
    - required list,watch nodes,pods,replicationcontrollers,daemonsets.apps,replicasets.apps,statefulsets.apps
    - required list,watch jobs.batch,poddisruptionbudgets.policy
    - likely list,watch namespaces,services,persistentvolumes,persistentvolumeclaims
    - likely list,watch storageclasses.storage.k8s.io,csinodes.storage.k8s.io,csidrivers.storage.k8s.io
    - likely list,watch csistoragecapacities.storage.k8s.io
    - likely update nodes
    - likely create pods/eviction

- name: cluster-autoscaler with devices and buffers
  image: cluster-autoscaler:v1.35.0
  args: --leader-elect=false --write-status-configmap=false --capacity-buffer-controller-enabled
  needs:
    - required list,watch resourceclaims.resource.k8s.io,resourceslices.resource.k8s.io
    - required list,watch deviceclasses.resource.k8s.io
    - required list,watch nodes,pods,replicationcontrollers,daemonsets.apps,replicasets.apps,statefulsets.apps
    - required list,watch jobs.batch,poddisruptionbudgets.policy
    - likely list,watch namespaces,services,persistentvolumes,persistentvolumeclaims
    - likely list,watch storageclasses.storage.k8s.io,csinodes.storage.k8s.io,csidrivers.storage.k8s.io
    - likely list,watch csistoragecapacities.storage.k8s.io
    - likely update nodes
    - likely create pods/eviction
    - likely list,watch volumeattachments.storage.k8s.io,capacitybuffers.autoscaling.x-k8s.io,podtemplates
    - likely list,watch deployments.apps,resourcequotas

- name: vpa-recommender
  image: vpa-recommender:1.4.0
  args: --leader-elect
  needs:
    - required list,watch pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch,verticalpodautoscalers.autoscaling.k8s.io
    - required list pods.metrics.k8s.io
    - likely patch verticalpodautoscalers.autoscaling.k8s.io/status
    - optional watch events
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named vpa-recommender-lease in kube-system

- name: vpa-recommender that caches checkpoints
  image: vpa-recommender:1.5.0
  needs:
    - required list,watch pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch,verticalpodautoscalers.autoscaling.k8s.io
    - required list pods.metrics.k8s.io
    - likely patch verticalpodautoscalers.autoscaling.k8s.io/status
    - optional watch events
    - likely list,watch verticalpodautoscalercheckpoints.autoscaling.k8s.io

- name: vpa-updater
  image: vpa-updater:1.4.0
  args: --vpa-object-namespace=shop
  needs:
    - required list,watch pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps in shop
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch in shop
    - required list,watch verticalpodautoscalers.autoscaling.k8s.io in shop
    - likely list,watch limitranges in shop
    - likely create pods/eviction in shop
    - likely list,watch replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps
    - likely list,watch cronjobs.batch,jobs.batch,limitranges
    - likely get leases.coordination.k8s.io named vpa-admission-controller in kube-system

- name: vpa-updater that keeps to its namespace
  image: vpa-updater:1.6.0
  args: --vpa-object-namespace=shop --use-admission-controller-status=false
  needs:
    - required list,watch pods,replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps in shop
    - required list,watch statefulsets.apps,cronjobs.batch,jobs.batch in shop
    - required list,watch verticalpodautoscalers.autoscaling.k8s.io in shop
    - likely list,watch limitranges in shop
    - likely create pods/eviction in shop

- name: vpa-admission-controller
  image: vpa-admission-controller:1.4.0
  needs:
    - required list,watch replicationcontrollers,daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps
    - required list,watch cronjobs.batch,jobs.batch,verticalpodautoscalers.autoscaling.k8s.io
    - likely list,watch limitranges
    - likely create mutatingwebhookconfigurations.admissionregistration.k8s.io
    - likely create leases.coordination.k8s.io in kube-system
    - likely get,update leases.coordination.k8s.io named vpa-admission-controller in kube-system

- name: keda
  image: kedacore/keda:2.17.0
  needs:
    - required list,watch horizontalpodautoscalers.autoscaling,scaledjobs.keda.sh,scaledobjects.keda.sh
    - required list,watch triggerauthentications.keda.sh,clustertriggerauthentications.keda.sh
    - required list,watch cloudeventsources.eventing.keda.sh,clustercloudeventsources.eventing.keda.sh
    - required list,watch secrets in apps

- name: keda that rotates its certificates
  image: kedacore/keda:2.20.2
  args: --leader-elect --enable-cert-rotation=true
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch apiservices.apiregistration.k8s.io
    - likely update apiservices.apiregistration.k8s.io named v1beta1.external.metrics.k8s.io
    - likely update secrets named kedaorg-certs in apps
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely update validatingwebhookconfigurations.admissionregistration.k8s.io named keda-admission
    - required list,watch horizontalpodautoscalers.autoscaling,scaledjobs.keda.sh,scaledobjects.keda.sh
    - required list,watch triggerauthentications.keda.sh,clustertriggerauthentications.keda.sh
    - required list,watch cloudeventsources.eventing.keda.sh,clustercloudeventsources.eventing.keda.sh
    - required list,watch secrets in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named operator.keda.sh in apps

- name: keda without webhooks
  image: kedacore/keda:2.20.2
  args: --enable-cert-rotation=true --enable-webhook-patching=false
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch apiservices.apiregistration.k8s.io
    - likely update apiservices.apiregistration.k8s.io named v1beta1.external.metrics.k8s.io
    - likely update secrets named kedaorg-certs in apps
    - required list,watch horizontalpodautoscalers.autoscaling,scaledjobs.keda.sh,scaledobjects.keda.sh
    - required list,watch triggerauthentications.keda.sh,clustertriggerauthentications.keda.sh
    - required list,watch cloudeventsources.eventing.keda.sh,clustercloudeventsources.eventing.keda.sh
    - required list,watch secrets in apps

- name: descheduler
  image: descheduler:v0.33.0
  command: /bin/descheduler
  args: --leader-elect
  needs:
    - required list,watch nodes,pods,namespaces,priorityclasses.scheduling.k8s.io,poddisruptionbudgets.policy
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named descheduler in kube-system
    - likely create pods/eviction

- name: descheduler that caches claims
  image: descheduler:v0.35.0
  command: /bin/descheduler
  needs:
    - required list,watch persistentvolumeclaims,nodes,pods
    - likely create pods/eviction

- name: descheduler as a dry run
  image: descheduler:v0.36.0
  command: /bin/descheduler
  args: --dry-run
  needs:
    - required list,watch namespaces,priorityclasses.scheduling.k8s.io,poddisruptionbudgets.policy
    - required list,watch persistentvolumeclaims,nodes,pods

- name: nfd-master with groups
  image: node-feature-discovery:v0.19.0
  command: nfd-master
  args: -feature-gates=NodeFeatureGroupAPI=true
  needs:
    - required list,watch nodefeaturegroups.nfd.k8s-sigs.io,nodefeaturerules.nfd.k8s-sigs.io
    - required list,watch nodefeatures.nfd.k8s-sigs.io
    - likely get,list,patch nodes

- name: nfd-master that prunes
  image: node-feature-discovery:v0.19.0
  command: nfd-master
  args: -prune
  needs:
    - likely get,list,patch,update nodes

- name: nfd-worker that names its owner
  image: node-feature-discovery:v0.19.0
  command: nfd-worker
  env: {POD_NAME: worker}
  needs:
    - likely get pods in apps
    - likely create,get,update nodefeatures.nfd.k8s-sigs.io in apps

- name: nfd-topology-updater
  image: node-feature-discovery:v0.19.0
  command: nfd-topology-updater
  needs:
    - required list,watch pods
    - likely get,create,update noderesourcetopologies.topology.node.k8s.io

- name: gpu-operator
  image: nvidia/gpu-operator:v25.3.0
  command: gpu-operator
  args: --leader-elect
  needs:
    - required list,watch nodes,clusterpolicies.nvidia.com,nvidiadrivers.nvidia.com
    - required list,watch daemonsets.apps in apps
    - required list,watch daemonsets.apps in openshift
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 53822513.nvidia.com in apps

- name: gpu-operator with a variable that it does not read
  image: nvidia/gpu-operator:v25.3.0
  env: {WATCH_NAMESPACE: ""}
  needs:
    - required list,watch nodes,clusterpolicies.nvidia.com,nvidiadrivers.nvidia.com
    - required list,watch daemonsets.apps in apps
    - required list,watch daemonsets.apps in openshift

- name: gpu-operator with GPU clusters
  image: nvidia/gpu-operator:v26.7.0
  command: gpu-operator
  needs:
    - required list,watch gpuclusters.nvidia.com
    - required list,watch pods in apps
    - required list,watch pods in openshift
    - required list,watch nodes,clusterpolicies.nvidia.com,nvidiadrivers.nvidia.com
    - required list,watch daemonsets.apps in apps
    - required list,watch daemonsets.apps in openshift

- name: intel-device-plugins-operator
  image: intel/intel-deviceplugin-operator:0.36.0
  needs:
    - required list,watch daemonsets.apps,pods
    - required list,watch dlbdeviceplugins.deviceplugin.intel.com,dsadeviceplugins.deviceplugin.intel.com
    - required list,watch fpgadeviceplugins.deviceplugin.intel.com,gpudeviceplugins.deviceplugin.intel.com
    - required list,watch iaadeviceplugins.deviceplugin.intel.com,npudeviceplugins.deviceplugin.intel.com
    - required list,watch qatdeviceplugins.deviceplugin.intel.com,sgxdeviceplugins.deviceplugin.intel.com
    - required list,watch acceleratorfunctions.fpga.intel.com,fpgaregions.fpga.intel.com

- name: intel-device-plugins-operator for two devices
  image: intel/intel-deviceplugin-operator:0.36.0
  args: --devices=gpu --devices=qat
  needs:
    - required list,watch gpudeviceplugins.deviceplugin.intel.com,qatdeviceplugins.deviceplugin.intel.com
    - required list,watch daemonsets.apps,pods

- name: system-upgrade-controller with a lock
  image: rancher/system-upgrade-controller:v0.15.0
  env: {SYSTEM_UPGRADE_CONTROLLER_LEADER_ELECT: "true", SYSTEM_UPGRADE_CONTROLLER_NAME: upgrades}
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named upgrades in apps
    - required list,watch nodes
    - required list,watch secrets,jobs.batch,plans.upgrade.cattle.io in apps
    - required get namespaces named kube-system in kube-system

- name: aws-cloud-controller-manager with an account for each controller
  image: provider-aws/cloud-controller-manager:v1.36.1
  args: --leader-elect=false --use-service-account-credentials
  needs:
    - likely create serviceaccounts/token in kube-system
    - likely get serviceaccounts in kube-system
    - required list,watch nodes,services

- name: local-path-provisioner
  image: rancher/local-path-provisioner:v0.0.31
  command: local-path-provisioner start
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,storageclasses.storage.k8s.io
    - likely create,delete persistentvolumes
    - likely create,delete,get pods in apps
    - required get configmaps named local-path-config in apps

- name: local-path-provisioner with its settings in files
  image: rancher/local-path-provisioner:v0.0.37
  command: local-path-provisioner start
  args: --config=/etc/config.json --helper-pod-file=/etc/pod.yaml
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,storageclasses.storage.k8s.io
    - likely create,delete persistentvolumes
    - likely create,delete,get pods in apps
    - likely list configmaps,pods in apps

- name: aws-ebs-csi-labeler
  image: aws-ebs-csi-driver:v1.64.0
  args: metadataLabeler
  needs:
    - required list,watch,patch nodes
    - required list,watch persistentvolumes
    - required create,get,update leases.coordination.k8s.io in apps

- {name: intel-device-plugins, image: "intel/intel-qat-plugin:0.36.0", no_requests: true}
- {name: intel-gpu-plugin, image: "intel/intel-gpu-plugin:0.36.0", no_requests: true}
- {name: nvidia-device-plugin, image: "nvidia/k8s-device-plugin:v0.20.0", no_requests: true}
