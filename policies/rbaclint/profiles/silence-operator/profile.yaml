version: 1
profiles:
  silence-operator:
    title: Silence operator
    source: "giantswarm/silence-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.15.0, 0.21.0]
    images: [silence-operator]
    since: 0.15.0
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 5573995c.giantswarm.io, when: {elect: true}}
    watches:
      - {resources: [silences.monitoring.giantswarm.io]}
      - {resources: [silences.observability.giantswarm.io], since: 0.17.0}
