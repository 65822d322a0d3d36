version: 1
profiles:
  leaderworkerset:
    title: LeaderWorkerSet
    source: "kubernetes-sigs/lws: cmd, pkg/controllers"
    method: read
    releases: [0.3.0, 0.10.0]
    images: [lws/lws]
    daemon: [manager]
    watches:
      - resources: [leaderworkersets.leaderworkerset.x-k8s.io, statefulsets.apps, services, pods]
