version: 1
profiles:
  kube-fledged:
    title: kube-fledged
    source: "senthilrch/kube-fledged: cmd/controller/main.go"
    method: read
    releases: [0.8.2, 0.10.0]
    images: [kubefledged-controller]
    daemon: [kubefledged-controller]
    watches:
      - resources: [nodes, imagecaches.kubefledged.io]
