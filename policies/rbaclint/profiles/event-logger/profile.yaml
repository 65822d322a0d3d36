version: 1
profiles:
  event-logger:
    title: k8s-event-logger
    source: "max-rocket-internet/k8s-event-logger: main.go"
    method: read
    releases: ["1.8", "2.7"]
    images: [k8s-event-logger]
    watches:
      - {resources: [events], level: likely}
