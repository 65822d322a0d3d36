version: 1
profiles:
  inlets-operator:
    title: inlets-operator
    source: "inlets/inlets-operator: main.go"
    method: read
    releases: [0.17.1, 0.17.12]
    images: [inlets-operator]
    daemon: [inlets-operator]
    watches:
      - resources: [tunnels.operator.inlets.dev, services, deployments.apps]
