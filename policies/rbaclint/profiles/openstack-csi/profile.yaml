version: 1
profiles:
  openstack-csi:
    title: OpenStack CSI plugin
    source: "kubernetes/cloud-provider-openstack: pkg/csi/csi.go, cmd/cinder-csi-plugin, cmd/manila-csi-plugin"
    method: read
    releases: [1.31.1, 1.36.0]
    images: [cinder-csi-plugin, manila-csi-plugin]
    daemon: [cinder-csi-plugin, manila-csi-plugin]
    since: 1.32.0
    when: {annotations: true}
    hidden_by: [remote]
    settings:
      annotations: {switch: true, flags: [pvc-annotations]}
      remote: {flags: [master]}
    watches:
      - {resources: [persistentvolumeclaims], long_standing: true}

  openstack-csi-plain:
    title: OpenStack CSI plugin
    source: "kubernetes/cloud-provider-openstack: pkg/csi, cmd/cinder-csi-plugin, cmd/manila-csi-plugin"
    method: read
    releases: [1.31.1, 1.36.0]
    images: [cinder-csi-plugin, manila-csi-plugin]
    daemon: [cinder-csi-plugin, manila-csi-plugin]
    since: 1.31.0
    when: {annotations: false}
    settings:
      annotations: {switch: true, flags: [pvc-annotations]}
    no_requests: true
