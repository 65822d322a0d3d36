version: 1
profiles:
  volume-data-source-validator:
    title: Volume data source validator
    source: "kubernetes-csi/volume-data-source-validator: cmd, pkg/data-source-validator"
    method: read
    releases: [1.2.0, 1.7.0]
    images: [volume-data-source-validator]
    daemon: [volume-data-source-validator]
    settings:
      elect: {flags: [leader-election], switch: true}
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: data-source-validator-leader, scope: $home, when: {elect: true}}
    watches:
      - resources: [persistentvolumeclaims, volumepopulators.populator.storage.k8s.io]
