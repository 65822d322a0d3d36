- name: gcp-pd-csi-node
  image: gcp-compute-persistent-disk-csi-driver:v1.26.4
  args: --run-controller-service=false --enable-data-cache --node-name=a
  needs:
    - required get nodes

- name: gcp-pd-csi-node as the controller
  image: gcp-compute-persistent-disk-csi-driver:v1.26.4
  args: --run-node-service=false --enable-data-cache
  needs: []

- name: gcp-pd-csi-taint-controller
  image: gcp-compute-persistent-disk-csi-driver:v1.26.4
  args: --run-taint-controller=true
  needs:
    - required list,watch,patch nodes
    - required list,watch csinodes.storage.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named pd-csi-taint-controller-leader in apps

- name: gcs-fuse-csi-node
  image: gcs-fuse-csi-driver:v1.24.4
  args: --node=true
  needs:
    - required list,watch nodes,pods

- name: gcs-fuse-csi-webhook
  image: gcs-fuse-csi-driver-webhook:v1.24.4
  needs:
    - required list,watch nodes,persistentvolumeclaims,persistentvolumes,podtemplates,storageclasses.storage.k8s.io

- name: gcs-fuse-csi-webhook before it read storage classes
  image: gcs-fuse-csi-driver-webhook:v1.12.0
  needs:
    - required list,watch nodes,persistentvolumeclaims,persistentvolumes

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

- name: openstack-csi
  image: cinder-csi-plugin:v1.36.0
  args: --pvc-annotations
  needs:
    - required list,watch persistentvolumeclaims

- name: oci-csi-controller
  image: oracle/cloud-provider-oci:v1.35.0
  command: /usr/local/bin/oci-csi-controller-driver
  needs:
    - likely list,watch serviceaccounts
    - likely get nodes

- name: oci-csi-node
  image: oracle/cloud-provider-oci:v1.35.0
  command: /usr/local/bin/oci-csi-node-driver
  needs:
    - likely get nodes

- name: proxmox-csi-node
  image: proxmox-csi-node:v0.19.1
  needs:
    - required get nodes

- name: mayastor-diskpool-operator
  image: openebs/mayastor-operator-diskpool:v2.7.1
  args: --namespace=openebs
  needs:
    - required list,watch diskpools.openebs.io in openebs

- name: mayastor-csi-controller
  image: openebs/mayastor-csi-controller:v2.7.1
  needs:
    - likely list,watch persistentvolumes

- name: mayastor-csi-node
  image: openebs/mayastor-csi-node:v2.7.1
  needs:
    - likely patch nodes

- name: piraeus-ha-controller
  image: piraeusdatastore/piraeus-ha-controller:v1.3.2
  needs:
    - required list,watch nodes,persistentvolumes,pods,volumeattachments.storage.k8s.io

- name: linstor-affinity-controller
  image: piraeusdatastore/linstor-affinity-controller:v1.5.0
  args: --leader-election
  needs:
    - required list,watch persistentvolumes
    - required create,get,update leases.coordination.k8s.io in apps
    - likely delete,patch persistentvolumes

- name: seaweedfs-operator
  image: chrislusf/seaweedfs-operator:1.0.0
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch seaweeds.seaweed.seaweedfs.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 674006ec.seaweedfs.com in apps

- name: cosi-controller
  image: objectstorage-controller:v0.2.2
  needs:
    - required list,watch bucketclaims.objectstorage.k8s.io
    - likely create,get,update leases.coordination.k8s.io in apps

- name: cosi-sidecar
  image: objectstorage-sidecar:v0.2.2
  needs:
    - required list,watch bucketaccesses.objectstorage.k8s.io,buckets.objectstorage.k8s.io
    - likely create,get,update leases.coordination.k8s.io in apps

- name: kubevirt-hostpath-provisioner
  image: kubevirt/hostpath-provisioner:v0.25.2
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,storageclasses.storage.k8s.io
    - likely create,delete persistentvolumes

- name: fluid-dataset-controller
  image: fluidcloudnative/dataset-controller:v1.0.8
  command: dataset-controller start
  args: --enable-leader-election
  needs:
    - required list,watch datasets.data.fluid.io
    - required create leases.coordination.k8s.io in fluid-system
    - required get,update leases.coordination.k8s.io named dataset.data.fluid.io in fluid-system

- name: fluid-application-controller
  image: fluidcloudnative/application-controller:v1.0.8
  command: fluidapp-controller start
  needs:
    - required list,watch pods

- name: fluid-alluxio-controller
  image: fluidcloudnative/alluxioruntime-controller:v1.0.8
  command: alluxioruntime-controller start
  needs:
    - required list,watch alluxioruntimes.data.fluid.io

- name: fluid-juicefs-controller
  image: fluidcloudnative/juicefsruntime-controller:v1.0.8
  command: juicefsruntime-controller start
  needs:
    - required list,watch juicefsruntimes.data.fluid.io

- name: fluid-thin-controller
  image: fluidcloudnative/thinruntime-controller:v1.0.8
  command: thinruntime-controller start
  needs:
    - required list,watch thinruntimes.data.fluid.io

- name: velero-install
  image: velero/velero:v1.18.1
  command: /velero
  args: install --crds-only --apply
  needs:
    - required patch,get customresourcedefinitions.apiextensions.k8s.io

- name: velero-install as a dry run
  image: velero/velero:v1.18.1
  command: /velero
  args: install --crds-only --dry-run
  needs: []

- name: kanister
  image: kanisterio/controller:0.119.0
  needs:
    - required list,watch actionsets.cr.kanister.io,blueprints.cr.kanister.io in apps
    - required get,create customresourcedefinitions.apiextensions.k8s.io

- name: kanister with its CRDs installed for it
  image: kanisterio/controller:0.119.0
  env: {CREATEORUPDATE_CRDS: "false"}
  needs:
    - required list,watch actionsets.cr.kanister.io,blueprints.cr.kanister.io in apps

- name: stash
  image: stashed/stash:v0.42.0
  args: run
  needs:
    - required list,watch daemonsets.apps,deployments.apps,statefulsets.apps,jobs.batch
    - required list,watch backupconfigurations.stash.appscode.com,backupsessions.stash.appscode.com
    - required list,watch repositories.stash.appscode.com,restoresessions.stash.appscode.com

- name: gemini
  image: fairwinds/gemini:2.0.1
  needs:
    - required list,watch snapshotgroups.gemini.fairwinds.com
    - required get customresourcedefinitions.apiextensions.k8s.io named volumesnapshots.snapshot.storage.k8s.io

- name: gemini under its newer path
  image: fairwinds-ops/oss/gemini:v2.0.1
  needs:
    - required list,watch snapshotgroups.gemini.fairwinds.com
    - required get customresourcedefinitions.apiextensions.k8s.io named volumesnapshots.snapshot.storage.k8s.io

- name: snapscheduler
  image: backube/snapscheduler:3.5.0
  command: /manager
  args: --leader-elect
  needs:
    - required list,watch snapshotschedules.snapscheduler.backube
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cd2d8e9f.backube in apps

- name: fluid-jindo-controller
  image: fluidcloudnative/jindoruntime-controller:v1.0.8
  command: jindoruntime-controller start
  needs:
    - required list,watch jindoruntimes.data.fluid.io

- name: fluid-efc-controller
  image: fluidcloudnative/efcruntime-controller:v1.0.8
  command: efcruntime-controller start
  needs:
    - required list,watch efcruntimes.data.fluid.io

- name: fluid-goosefs-controller
  image: fluidcloudnative/goosefsruntime-controller:v1.0.8
  command: goosefsruntime-controller start
  needs:
    - required list,watch goosefsruntimes.data.fluid.io

- name: fluid-vineyard-controller
  image: fluidcloudnative/vineyardruntime-controller:v1.0.8
  command: vineyardruntime-controller start
  needs:
    - required list,watch vineyardruntimes.data.fluid.io

- name: gcs-fuse-csi-controller
  image: gcs-fuse-csi-driver:v1.24.4
  args: --controller=true --enable-gcsfuse-profiles=true --leader-election=true
  needs:
    - required list,watch persistentvolumeclaims,persistentvolumes,pods,storageclasses.storage.k8s.io
    - required create leases.coordination.k8s.io in gcs-fuse-csi-driver
    - required get,update leases.coordination.k8s.io named gke-gcsfuse-scanner-leader in gcs-fuse-csi-driver

- name: portworx-operator
  image: portworx/px-operator:23.10.0
  command: /operator
  needs:
    - likely list,watch pods,storageclusters.core.libopenstorage.org
