version: 1
profiles:
  kube-scheduler:
    title: kube-scheduler
    source: kube-scheduler, run as a second scheduler
    method: recorded
    releases: [1.34.3]
    images: [kube-scheduler]
    daemon: [kube-scheduler]
    when: {file: true}
    config: file
    hidden_by: [remote, overridden]
    settings:
      file: {flags: [config]}
      remote: {key: [clientConnection, kubeconfig]}
      overridden: {flags: [master, leader-elect-resource-name, leader-elect-resource-namespace]}
      elect: {key: [leaderElection, leaderElect], fallback: "true"}
      allowed: {switch: true, flags: [leader-elect], fallback: "true"}
      lock: {key: [leaderElection, resourceName], fallback: kube-scheduler}
      home: {key: [leaderElection, resourceNamespace], fallback: kube-system}
    election:
      - {name: $lock, scope: $home, when: {elect: true, allowed: true}}
    watches:
      - resources: [pods, nodes]
      # Its configuration may turn off the plugins that read these.
      - level: likely
        resources:
          [namespaces, services, replicationcontrollers, persistentvolumes, persistentvolumeclaims, replicasets.apps,
           statefulsets.apps, poddisruptionbudgets.policy, storageclasses.storage.k8s.io, csinodes.storage.k8s.io,
           csidrivers.storage.k8s.io, csistoragecapacities.storage.k8s.io]
      - level: likely
        since: 1.34.0
        resources:
          [volumeattachments.storage.k8s.io, deviceclasses.resource.k8s.io, resourceclaims.resource.k8s.io,
           resourceslices.resource.k8s.io]
    needs:
      - {verbs: [create], resources: [events], scope: $home, when: {elect: true, allowed: true}, level: optional,
         why: announcing its leader}
