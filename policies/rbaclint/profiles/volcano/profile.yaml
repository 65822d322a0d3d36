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
    election: &election
      - {scope: $home, since: 1.8.0, long_standing: true, when: {elect: true}}
    watches:
      - resources:
          [pods, nodes, namespaces, persistentvolumes, persistentvolumeclaims, resourcequotas,
           storageclasses.storage.k8s.io, csinodes.storage.k8s.io, podgroups.scheduling.volcano.sh,
           queues.scheduling.volcano.sh]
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
