version: 1
profiles:
  kai-operator:
    title: KAI Scheduler operator
    source: "NVIDIA/KAI-Scheduler: cmd/operator, pkg/operator/controller"
    method: read
    releases: [0.9.14, 0.13.0]
    images: [kai-scheduler/operator]
    daemon: [app]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 41fce092.run.ai, when: {elect: true}}
    watches:
      - resources: [configs.kai.scheduler, schedulingshards.kai.scheduler]

  kai-scheduler:
    title: KAI Scheduler
    source: "NVIDIA/KAI-Scheduler: pkg/scheduler/cache"
    method: read
    releases: [0.4.0, 0.13.0]
    images: [kai-scheduler/scheduler]
    daemon: [app]
    watches:
      - resources:
          [pods, nodes, configmaps, persistentvolumeclaims, priorityclasses.scheduling.k8s.io,
           podgroups.scheduling.run.ai, queues.scheduling.run.ai, bindrequests.scheduling.run.ai,
           storageclasses.storage.k8s.io, csidrivers.storage.k8s.io, csistoragecapacities.storage.k8s.io]

  kai-binder:
    title: KAI Scheduler binder
    source: "NVIDIA/KAI-Scheduler: cmd/binder, pkg/binder/controllers"
    method: read
    releases: [0.4.0, 0.13.0]
    images: [kai-scheduler/binder]
    daemon: [app]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 2ad35f9c.run.ai, before: 0.5.1, when: {elect: true}}
      - {name: 2ad35f9c.kai.scheduler, since: 0.5.1, when: {elect: true}}
    watches:
      - resources: [bindrequests.scheduling.run.ai, pods, configmaps]

  kai-pod-grouper:
    title: KAI Scheduler pod grouper
    source: "NVIDIA/KAI-Scheduler: cmd/podgrouper, pkg/podgrouper"
    method: read
    releases: [0.4.0, 0.13.0]
    images: [kai-scheduler/podgrouper]
    daemon: [app]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 54dff599.run.ai, before: 0.5.1, when: {elect: true}}
      - {name: 54dff599.kai.scheduler, since: 0.5.1, when: {elect: true}}
    watches:
      - resources: [pods]

  kai-pod-group-controller:
    title: KAI Scheduler pod group controller
    source: "NVIDIA/KAI-Scheduler: pkg/podgroupcontroller"
    method: read
    releases: [0.6.17, 0.13.0]
    images: [kai-scheduler/podgroupcontroller]
    daemon: [app]
    watches:
      - resources: [podgroups.scheduling.run.ai, pods]

  kai-queue-controller:
    title: KAI Scheduler queue controller
    source: "NVIDIA/KAI-Scheduler: pkg/queuecontroller"
    method: read
    releases: [0.6.17, 0.13.0]
    images: [kai-scheduler/queuecontroller]
    daemon: [app]
    watches:
      - resources: [queues.scheduling.run.ai, podgroups.scheduling.run.ai]

  kai-node-scale-adjuster:
    title: KAI Scheduler node scale adjuster
    source: "NVIDIA/KAI-Scheduler: pkg/nodescaleadjuster/controller"
    method: read
    releases: [0.6.17, 0.13.0]
    images: [kai-scheduler/nodescaleadjuster]
    daemon: [app]
    watches:
      - resources: [pods]
