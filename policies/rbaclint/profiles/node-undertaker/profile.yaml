version: 1
profiles:
  node-undertaker:
    title: node-undertaker
    source: "dbschenker/node-undertaker 06003ca: pkg/nodeundertaker/nodeundertaker.go"
    method: read
    images: [node-undertaker]
    daemon: [node-undertaker]
    watches:
      - {resources: [nodes], level: likely}
