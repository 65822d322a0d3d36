version: 1
profiles:
  kueue-integration:
    title: Kueue integration
    source: "kubernetes-sigs/kueue 0.10.0 and 0.19.2: the guide to integrating a custom job, pkg/controller/jobframework"
    method: read
    granted: {verb: create, resource: workloads.kueue.x-k8s.io}
    recognised: a role that grants create on workloads.kueue.x-k8s.io
    # Only a role hints at the integration, so nothing here is more than likely.
    needs:
      - verbs: [get, list, watch]
        resources: [priorityclasses.scheduling.k8s.io, resourceflavors.kueue.x-k8s.io, workloadpriorityclasses.kueue.x-k8s.io]
        scope: $granted
        level: likely
        why: queueing jobs
      - verbs: [get, list, watch, update, patch, delete]
        resources: [workloads.kueue.x-k8s.io]
        scope: $granted
        level: likely
        why: queueing jobs
      - verbs: [get, update, patch]
        resources: [workloads.kueue.x-k8s.io/status]
        scope: $granted
        level: likely
        why: queueing jobs
      - verbs: [update]
        resources: [workloads.kueue.x-k8s.io/finalizers]
        scope: $granted
        level: likely
        why: queueing jobs
      - verbs: [create]
        resources: [events]
        also: [events.events.k8s.io]
        scope: $granted
        level: optional
        why: queueing jobs
