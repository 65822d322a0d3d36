version: 1
profiles:
  kueue:
    title: Kueue
    source: 'kubernetes-sigs/kueue: apis/config/v1beta2/defaults.go, pkg/config/config.go'
    method: read
    releases: [0.6.0, 0.19.2]
    images: [kueue]
    daemon: [manager]
    since: 0.3.0
    config: file
    settings:
      elect: {key: [leaderElection, leaderElect]}
      file: {flags: [config]}
      home: {key: [leaderElection, resourceNamespace], fallback: $own}
      lock: {key: [leaderElection, resourceName], fallback: c1f6bfd2.kueue.x-k8s.io}
    election:
      - {scope: $home, name: $lock, when: {elect: true}}
    watches:
      - {resources: [workloads.kueue.x-k8s.io, clusterqueues.kueue.x-k8s.io, localqueues.kueue.x-k8s.io]}
      - resources:
          [admissionchecks.kueue.x-k8s.io, resourceflavors.kueue.x-k8s.io, namespaces, limitranges,
           runtimeclasses.node.k8s.io]
        since: 0.6.0
      - {resources: [cohorts.kueue.x-k8s.io, workloadpriorityclasses.kueue.x-k8s.io], since: 0.19.0}
