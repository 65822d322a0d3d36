version: 1
profiles:
  node-undertaker:
    title: node-undertaker
    source: "dbschenker/node-undertaker: pkg/nodeundertaker/nodeundertaker.go"
    method: read
    releases: [1.0.0, 1.1.6]
    images: [node-undertaker]
    daemon: [node-undertaker]
    watches:
      - {resources: [nodes], level: likely}
