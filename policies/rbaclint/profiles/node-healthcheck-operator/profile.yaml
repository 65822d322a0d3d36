version: 1
profiles:
  node-healthcheck-operator:
    title: Node Health Check operator
    source: "medik8s/node-healthcheck-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.9.0, 0.12.0]
    images: [node-healthcheck-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
    election:
      - {name: e1f13584.medik8s.io, when: {elect: true}}
    watches:
      - resources: [nodes, nodehealthchecks.remediation.medik8s.io]
