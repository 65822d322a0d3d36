version: 1
profiles:
  proxmox-csi-node:
    title: Proxmox CSI node plugin
    source: "sergelogvinov/proxmox-csi-plugin: cmd/node, pkg/csi/node.go"
    method: read
    releases: [0.9.0, 0.19.1]
    images: [proxmox-csi-node]
    daemon: [proxmox-csi-node]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node's zone}
