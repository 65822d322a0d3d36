version: 1
profiles:
  crane:
    title: Crane
    source: "gocrane/crane: cmd/craned/app"
    method: read
    releases: [0.9.0, 0.11.0]
    images: [gocrane/craned]
    daemon: [craned]
    settings:
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
    election:
      - {name: craned, scope: $anywhere, also: [configmaps], when: {elect: true}, level: likely}
    watches:
      - resources: [pods]
