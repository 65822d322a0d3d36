version: 1
profiles:
  linode-csi-plain:
    title: Linode CSI plugin
    source: "linode/linode-blockstorage-csi-driver: main.go, internal, pkg"
    method: read
    releases: [0.6.0, 1.0.3]
    images: [linode-blockstorage-csi-driver]
    before: 1.0.4
    no_requests: true

  linode-csi:
    title: Linode CSI plugin
    source: "linode/linode-blockstorage-csi-driver: internal/driver/metadata.go"
    method: read
    releases: [1.0.4, 1.1.4]
    images: [linode-blockstorage-csi-driver]
    since: 1.0.4
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: optional,
         why: finding its instance without the metadata service}
