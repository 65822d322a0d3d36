version: 1
profiles:
  scheduler-plugins-controller:
    title: scheduler-plugins controller
    source: "kubernetes-sigs/scheduler-plugins: cmd/controller/app, pkg/controllers"
    method: read
    releases: [0.29.8, 0.34.7]
    images: [scheduler-plugins/controller]
    daemon: [controller]
    settings:
      elect: {switch: true, flags: [enableLeaderElection]}
    election:
      - {name: sched-plugins-controllers, scope: kube-system, when: {elect: true}}
    watches:
      - resources: [podgroups.scheduling.x-k8s.io, elasticquotas.scheduling.x-k8s.io, pods]
