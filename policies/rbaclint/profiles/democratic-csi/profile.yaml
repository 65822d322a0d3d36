version: 1
profiles:
  # Its one call, a list of volumes, is in a branch for csi-proxy that the choice of node driver never takes.
  democratic-csi:
    title: democratic-csi
    source: "democratic-csi/democratic-csi: src/driver/index.js"
    method: read
    releases: [1.8.0, 1.9.4]
    images: [democratic-csi/democratic-csi, democraticcsi/democratic-csi]
    unless: {word: k8s-csi-cleaner}
    no_requests: true

  csi-grpc-proxy:
    title: democratic-csi's gRPC proxy
    source: "democratic-csi/csi-grpc-proxy: src"
    method: read
    releases: [0.5.2, 0.5.7]
    images: [csi-grpc-proxy]
    no_requests: true
