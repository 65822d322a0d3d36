version: 1
profiles:
  kubegres:
    title: Kubegres
    source: "reactive-tech/kubegres: cmd/main.go, internal/controller"
    method: read
    releases: [1.16.0, 1.19.0]
    images: [kubegres]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: d5ccd92e.reactive-tech.io, when: {elect: true}}
    watches:
      - resources: [kubegres.kubegres.reactive-tech.io, statefulsets.apps, services]
