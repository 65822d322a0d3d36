version: 1
profiles:
  snapscheduler:
    title: SnapScheduler
    source: "backube/snapscheduler: cmd/main.go, internal/controller"
    method: read
    releases: [3.3.0, 3.5.0]
    images: [snapscheduler]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: cd2d8e9f.backube, when: {elect: true}}
    watches:
      - resources: [snapshotschedules.snapscheduler.backube]
