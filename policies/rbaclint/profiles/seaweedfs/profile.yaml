version: 1
profiles:
  seaweedfs:
    title: SeaweedFS
    source: "seaweedfs/seaweedfs: go.mod, weed"
    method: read
    releases: [3.80.0, 4.44.0]
    images: [chrislusf/seaweedfs]
    no_requests: true

  seaweedfs-csi-node:
    title: SeaweedFS CSI node plugin
    source: "seaweedfs/seaweedfs-csi-driver: pkg/k8s/client.go, pkg/driver/nodeserver.go"
    method: read
    releases: [1.2.7, 1.4.29]
    images: [seaweedfs-csi-driver]
    when: {components: node}
    settings:
      components: {flags: [components]}
    needs:
      - {verbs: [get], resources: [persistentvolumes], name: $any, level: optional, why: finding a volume's quota}
