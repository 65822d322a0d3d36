version: 1
profiles:
  vsphere-csi-driver:
    title: vSphere CSI plugin
    source: "kubernetes-sigs/vsphere-csi-driver: pkg/csi/service/common/commonco/k8sorchestrator"
    method: read
    releases: &releases [2.7.0, 3.4.0, 3.7.3]
    images: [csi-vsphere/driver, cloud-provider-vsphere-csi-release-driver]
    generic_images: [release/driver]
    signs: &signs {flags: [fss-name]}
    daemon: [vsphere-csi, csi.exe]
    settings:
      features: &features {flags: [fss-name]}
      home: &home {flags: [fss-namespace]}
      mode: {env: [X_CSI_MODE]}
      flavor: {env: [CLUSTER_FLAVOR], fallback: VANILLA}
    needs:
      - &switches
        {verbs: [get], resources: [configmaps], scope: $home, name: $features, when: {features: true, home: true},
         why: its feature switches}
      - {verbs: [get, create, watch], resources: [csinodetopologies.cns.vmware.com], scope: $cluster, level: likely,
         since: 3.1.0, when: {mode: node, flavor: VANILLA}, why: registering its node}
      - {verbs: [get], resources: [nodes], name: $any, level: likely, since: 3.1.0, when: {mode: node, flavor: VANILLA},
         why: registering its node}
    watches:
      - {resources: [configmaps], scope: $home, level: likely, when: {home: true}}
      - {resources: [persistentvolumes], level: likely, since: 3.4.0, when: {mode: controller, flavor: VANILLA}}

  vsphere-csi-syncer:
    title: vSphere CSI syncer
    source: "kubernetes-sigs/vsphere-csi-driver: cmd/syncer, pkg/syncer/metadatasyncer.go"
    method: read
    releases: *releases
    images: [csi-vsphere/syncer, cloud-provider-vsphere-csi-release-syncer]
    generic_images: [release/syncer]
    signs: *signs
    daemon: [vsphere-syncer]
    when: {mode: METADATA_SYNC}
    settings:
      features: *features
      home: *home
      mode: {flags: [operation-mode], fallback: METADATA_SYNC}
      elect: {flags: [leader-election], switch: true}
      lock: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: vsphere-syncer, scope: $lock, when: {elect: true}}
    needs:
      - *switches
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims, pods]
