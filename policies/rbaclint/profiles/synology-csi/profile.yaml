version: 1
profiles:
  # The same image runs beside the controller's sidecars, where it is not given the host's root.
  synology-csi-node:
    title: Synology CSI node plugin
    source: "SynologyOpenSource/synology-csi: pkg/driver/nodeserver.go"
    method: read
    releases: [1.2.0, 1.2.1]
    images: [synology-csi]
    since: 1.2.1
    when: {host: true}
    settings:
      host: {flags: [chroot-dir]}
    needs:
      - {verbs: [list], resources: [nodes], level: likely, condition: a volume uses NFS, why: exporting a share to the nodes}
