version: 1
profiles:
  yunikorn-scheduler:
    title: YuniKorn scheduler
    source: "apache/yunikorn-k8shim: pkg/client"
    method: read
    releases: [1.6.1, 1.9.0]
    # Its programs share one image name, and differ only in the tag.
    accounts: [yunikorn-admin]
    when: {home: true}
    settings:
      home: {env: [NAMESPACE]}
    watches:
      - resources:
          [pods, nodes, namespaces, persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io,
           priorityclasses.scheduling.k8s.io]
      - resources:
          [services, replicationcontrollers, replicasets.apps, statefulsets.apps, csinodes.storage.k8s.io,
           csidrivers.storage.k8s.io, csistoragecapacities.storage.k8s.io]
        level: likely
      - {resources: [configmaps], scope: $home}

  yunikorn-admission:
    title: YuniKorn admission controller
    source: "apache/yunikorn-k8shim: pkg/admission"
    method: read
    releases: [1.6.1, 1.9.0]
    accounts: [yunikorn-admission-controller]
    when: {home: true}
    settings:
      home: {env: [NAMESPACE]}
    watches:
      - resources: [namespaces, priorityclasses.scheduling.k8s.io]
      - {resources: [configmaps], scope: $home}
    needs:
      - verbs: [get]
        resources: [secrets]
        scope: $home
        name: admission-controller-secrets
        why: its certificate authority
      - verbs: [get]
        resources:
          [validatingwebhookconfigurations.admissionregistration.k8s.io,
           mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $any
        why: registering its webhooks
