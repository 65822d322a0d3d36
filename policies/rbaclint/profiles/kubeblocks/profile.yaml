version: 1
profiles:
  kubeblocks:
    title: KubeBlocks
    source: "apecloud/kubeblocks: cmd/manager, controllers"
    method: read
    releases: [0.9.0, 1.0.2]
    images: [apecloud/kubeblocks]
    daemon: [manager]
    settings:
      apps: {switch: true, flags: [apps], env: [APPS], fallback: "true"}
      workloads: {switch: true, flags: [workloads], env: [WORKLOADS], fallback: "true"}
      extensions: {switch: true, flags: [extensions], env: [EXTENSIONS], fallback: "true"}
    watches:
      - resources:
          [clusters.apps.kubeblocks.io, clusterdefinitions.apps.kubeblocks.io, components.apps.kubeblocks.io,
           componentdefinitions.apps.kubeblocks.io, componentversions.apps.kubeblocks.io,
           servicedescriptors.apps.kubeblocks.io]
        when: {apps: true}
      - {resources: [instancesets.workloads.kubeblocks.io], since: 0.9.0, when: {workloads: true}}
      - {resources: [addons.extensions.kubeblocks.io], when: {extensions: true}}

  kubeblocks-dataprotection:
    title: KubeBlocks data protection
    source: "apecloud/kubeblocks: cmd/dataprotection, controllers/dataprotection"
    method: read
    releases: [0.9.0, 1.0.2]
    images: [kubeblocks-dataprotection]
    daemon: [dataprotection]
    watches:
      - resources:
          [backups.dataprotection.kubeblocks.io, backuppolicies.dataprotection.kubeblocks.io,
           backuprepos.dataprotection.kubeblocks.io, backupschedules.dataprotection.kubeblocks.io,
           restores.dataprotection.kubeblocks.io, actionsets.dataprotection.kubeblocks.io,
           storageproviders.dataprotection.kubeblocks.io, jobs.batch, persistentvolumeclaims]
