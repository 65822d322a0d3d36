version: 1
profiles:
  # The project tags its images by commit, so nothing is more than likely.
  draino:
    title: Draino
    source: "planetlabs/draino 00491b0: internal/kubernetes/watch.go"
    method: read
    images: [planetlabs/draino]
    daemon: [draino]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    watches:
      - {resources: [nodes], level: likely}
