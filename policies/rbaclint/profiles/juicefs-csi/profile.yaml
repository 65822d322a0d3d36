version: 1
profiles:
  juicefs-csi-node:
    title: JuiceFS CSI node plugin
    source: "juicedata/juicefs-csi-driver: cmd/node.go, cmd/app/pod_manager.go"
    method: read
    releases: [0.24.0, 0.32.4]
    images: [juicefs-csi-driver]
    daemon: [juicefs-csi-driver]
    when: {manager: true, process: false}
    settings:
      manager: {flags: [enable-manager], switch: true}
      process: {flags: [by-process], switch: true}
      home: {env: [JUICEFS_MOUNT_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get], resources: [pods], scope: $home, name: $any, level: likely, why: finding its own pod}
