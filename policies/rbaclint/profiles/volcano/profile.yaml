version: 1
profiles:
  volcano-scheduler:
    title: Volcano scheduler
    source: "volcano-sh/volcano: cmd/scheduler, pkg/scheduler/cache"
    method: read
    releases: &releases [1.9.0, 1.15.1]
    images: [vc-scheduler]
    daemon: [vc-scheduler]
    hidden_by: [remote]
    settings: &settings
      remote: {flags: [master]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
      home: {flags: [lock-object-namespace, leader-elect-resource-namespace], fallback: volcano-system}
      chosen: {flags: [controllers]}
      priorities: {switch: true, flags: [priority-class], fallback: "true"}
      classes: {flags: [feature-gates], repeats: true, item: PriorityClass, fallback: "true"}
      workloads: {flags: [feature-gates], repeats: true, item: WorkLoadSupport, fallback: "true"}
      budgets: {flags: [feature-gates], repeats: true, item: PodDisruptionBudgetsSupport, fallback: "true"}
      numa: {flags: [feature-gates], repeats: true, item: ResourceTopology, fallback: "true"}
      commands: {flags: [feature-gates], repeats: true, item: QueueCommandSync, fallback: "true"}
      cron: {flags: [feature-gates], repeats: true, item: CronVolcanoJobSupport, fallback: "true"}
    election: &election
      - {scope: $home, since: 1.8.0, long_standing: true, when: {elect: true}}
    watches:
      - resources:
          [pods, nodes, namespaces, persistentvolumes, persistentvolumeclaims, resourcequotas,
           storageclasses.storage.k8s.io, csinodes.storage.k8s.io, podgroups.scheduling.volcano.sh,
           queues.scheduling.volcano.sh]
      - {resources: [services], since: 1.9.0}
      - {resources: [replicationcontrollers, replicasets.apps, statefulsets.apps], since: 1.9.0, when: {workloads: true}}
      - {resources: [poddisruptionbudgets.policy], since: 1.9.0, when: {budgets: true}}
      - {resources: [priorityclasses.scheduling.k8s.io], when: {priorities: true, classes: true}}
      - {resources: [numatopologies.nodeinfo.volcano.sh], when: {numa: true}}
      - {resources: [hypernodes.topology.volcano.sh], since: 1.12.0}
      - {resources: [volumeattachments.storage.k8s.io], since: 1.12.3}
    needs:
      - {verbs: [create], resources: [pods/binding], scope: $cluster, level: likely, why: placing pods}

  volcano-controller-manager:
    title: Volcano controller manager
    source: "volcano-sh/volcano: cmd/controller-manager, pkg/controllers"
    method: read
    releases: *releases
    images: [vc-controller-manager]
    daemon: [vc-controller-manager]
    hidden_by: [remote]
    settings: *settings
    election: *election
    watches:
      - resources: [pods, podgroups.scheduling.volcano.sh, queues.scheduling.volcano.sh]
        when: {chosen: false}
      - {resources: [jobs.batch.volcano.sh, services, persistentvolumeclaims], when: {chosen: false}, level: likely}
      - resources: [jobflows.flow.volcano.sh, jobtemplates.flow.volcano.sh]
        since: 1.9.0
        when: {chosen: false}
        level: likely
      - {resources: [commands.bus.volcano.sh], since: 1.9.0, when: {chosen: false, commands: true}, level: likely}
      - {resources: [priorityclasses.scheduling.k8s.io], since: 1.9.0, when: {chosen: false, classes: true}, level: likely}
      - {resources: [replicasets.apps], since: 1.9.0, when: {chosen: false, workloads: true}, level: likely}
      - {resources: [statefulsets.apps], since: 1.12.0, when: {chosen: false, workloads: true}, level: likely}
      - {resources: [hypernodes.topology.volcano.sh], since: 1.12.0, when: {chosen: false}, level: likely}
      - {resources: [nodes], since: 1.13.0, when: {chosen: false}, level: likely}
      - {resources: [cronjobs.batch.volcano.sh], since: 1.13.0, when: {chosen: false, cron: true}, level: likely}
      - {resources: [colocationconfigurations.config.volcano.sh], since: 1.14.0, when: {chosen: false}, level: likely}

  volcano-admission:
    title: Volcano admission
    source: "volcano-sh/volcano: cmd/webhook-manager"
    method: read
    releases: *releases
    images: [vc-webhook-manager]
    daemon: [vc-webhook-manager]
    watches:
      - {resources: [queues.scheduling.volcano.sh], since: 1.15.0}
    needs:
      - verbs: [get, update]
        resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $any
        level: likely
        why: setting the CA bundle
