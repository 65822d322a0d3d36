version: 1
profiles:
  csi-health-monitor:
    title: CSI external health monitor
    source: "kubernetes-csi/external-health-monitor: pkg/controller"
    method: read
    releases: [0.12.0, 0.18.0]
    images: [csi-external-health-monitor-controller]
    daemon: [csi-external-health-monitor-controller]
    settings:
      nodes: {switch: true, flags: [enable-node-watcher]}
    watches:
      - resources: [persistentvolumes, persistentvolumeclaims]
      - {resources: [events], level: likely}
      - {resources: [pods, nodes], when: {nodes: true}}
