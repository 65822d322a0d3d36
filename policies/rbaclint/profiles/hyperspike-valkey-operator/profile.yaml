version: 1
profiles:
  hyperspike-valkey-operator:
    title: Hyperspike Valkey operator
    source: "hyperspike/valkey-operator: cmd/manager, internal/controller"
    method: read
    releases: [0.0.40, 0.0.61]
    images: [hyperspike/valkey-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 4ca2c877.hyperspike.io, when: {elect: true}}
    watches:
      - resources: [valkeys.hyperspike.io]
