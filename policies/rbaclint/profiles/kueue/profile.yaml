version: 1
profiles:
  kueue:
    title: Kueue
    source: 'kubernetes-sigs/kueue: apis/config/v1beta2/defaults.go, pkg/config/config.go, cmd/kueue, pkg/controller, pkg/util/cert'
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
      namespace: {key: [namespace], fallback: $own}
      rotates: {key: [internalCertManagement, enable], fallback: "true"}
      jobs: {text: '\bbatch/job\b'}
      # A feature gate is set by the flag or in the file.
      cohorts_flag: {flags: [feature-gates], repeats: true, item: HierarchicalCohorts, fallback: "true"}
      cohorts_off: {text: '\bHierarchicalCohorts"?: *false'}
      clusters_flag: {flags: [feature-gates], repeats: true, item: MultiKueue, fallback: "true"}
      clusters_off: {text: '\bMultiKueue"?: *false'}
      topology_flag: {flags: [feature-gates], repeats: true, item: TopologyAwareScheduling, fallback: "true"}
      topology_off: {text: '\bTopologyAwareScheduling"?: *false'}
    election:
      - {scope: $home, name: $lock, when: {elect: true}}
    watches:
      - {resources: [workloads.kueue.x-k8s.io, clusterqueues.kueue.x-k8s.io, localqueues.kueue.x-k8s.io]}
      - resources:
          [admissionchecks.kueue.x-k8s.io, resourceflavors.kueue.x-k8s.io, namespaces, limitranges,
           runtimeclasses.node.k8s.io]
        since: 0.6.0
      - {resources: [jobs.batch], when: {jobs: true}}
      - {resources: [cohorts.kueue.x-k8s.io], since: 0.9.0, before: 0.17.0, when: {cohorts_flag: true, cohorts_off: false}}
      - {resources: [cohorts.kueue.x-k8s.io], since: 0.17.0}
      - {resources: [workloadpriorityclasses.kueue.x-k8s.io], since: 0.15.3}
      - resources: [multikueueclusters.kueue.x-k8s.io, multikueueconfigs.kueue.x-k8s.io]
        since: 0.9.0
        when: {clusters_flag: true, clusters_off: false}
      - resources: [topologies.kueue.x-k8s.io, nodes, pods]
        since: 0.14.0
        when: {topology_flag: true, topology_off: false}
      - {resources: [secrets], scope: $namespace, when: {rotates: true}}
      - resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {rotates: true}
      - {resources: [customresourcedefinitions.apiextensions.k8s.io], since: 0.15.0, when: {rotates: true}}
