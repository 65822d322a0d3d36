version: 1
profiles:
  kwok:
    title: KWOK
    source: "kubernetes-sigs/kwok: pkg/kwok/cmd, pkg/kwok/controllers"
    method: read
    releases: [0.6.1, 0.8.0]
    images: [kwok/kwok]
    daemon: [kwok]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - {resources: [nodes, pods], level: likely}
