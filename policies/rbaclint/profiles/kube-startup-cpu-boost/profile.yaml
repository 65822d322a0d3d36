version: 1
profiles:
  kube-startup-cpu-boost:
    title: Kube Startup CPU Boost
    source: "google/kube-startup-cpu-boost: cmd/main.go, internal/controller"
    method: read
    releases: [0.8.1, 0.20.0]
    images: [kube-startup-cpu-boost]
    daemon: [manager]
    settings:
      elect: {switch: true, env: [LEADER_ELECTION]}
    election:
      - {name: 8fd077db.x-k8s.io, when: {elect: true}}
    watches:
      - resources: [startupcpuboosts.autoscaling.x-k8s.io, pods]
