version: 1
profiles:
  draino:
    title: Draino
    source: "planetlabs/draino: cmd/draino, internal/kubernetes"
    method: read
    images: [planetlabs/draino]
    daemon: [draino]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - resources: [nodes]
