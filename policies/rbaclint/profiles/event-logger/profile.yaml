version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  event-logger:
    title: k8s-event-logger
    source: "max-rocket-internet/k8s-event-logger 06fdac8: main.go"
    method: read
    images: [k8s-event-logger]
    watches:
      - {resources: [events], level: likely}
