version: 1
profiles:
  openebs-lvm:
    title: OpenEBS LVM plugin
    source: "openebs/lvm-localpv: pkg/driver, pkg/mgmt"
    method: read
    releases: [1.2.0, 1.5.0]
    images: [openebs/lvm-driver]
    daemon: [lvm-driver]
    settings:
      plugin: {flags: [plugin]}
      home: {env: [LVM_NAMESPACE], fallback: $own}
    watches:
      - {resources: [lvmnodes.local.openebs.io], scope: $home, when: {plugin: [agent, controller]}}
      - {resources: [lvmvolumes.local.openebs.io, lvmsnapshots.local.openebs.io], when: {plugin: agent}}
      - {resources: [nodes, persistentvolumeclaims], when: {plugin: controller}}

  openebs-zfs:
    title: OpenEBS ZFS plugin
    source: "openebs/zfs-localpv: pkg/driver, pkg/mgmt"
    method: read
    releases: [2.3.0, 2.6.2]
    images: [openebs/zfs-driver]
    daemon: [zfs-driver]
    settings:
      plugin: {flags: [plugin]}
      home: {env: [OPENEBS_NAMESPACE], fallback: $own}
    watches:
      - {resources: [zfsnodes.zfs.openebs.io], scope: $home, when: {plugin: [agent, controller]}}
      - resources: [zfsvolumes.zfs.openebs.io, zfssnapshots.zfs.openebs.io, zfsbackups.zfs.openebs.io, zfsrestores.zfs.openebs.io]
        when: {plugin: agent}
      - {resources: [nodes], when: {plugin: controller}}
