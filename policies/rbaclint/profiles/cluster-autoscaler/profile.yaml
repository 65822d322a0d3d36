version: 1
profiles:
  cluster-autoscaler:
    title: Cluster Autoscaler
    source: 'kubernetes/autoscaler: main.go, utils/kubernetes/listers.go'
    method: read
    releases: [1.18.0, 1.26.0, 1.36.0]
    images: [cluster-autoscaler]
    daemon: [cluster-autoscaler]
    since: 1.14.0
    hidden_by: [server]
    settings:
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
      home: {flags: [namespace], fallback: kube-system}
      kind: {flags: [leader-elect-resource-lock], fallback: leases}
      lock: {flags: [leader-elect-resource-name], fallback: cluster-autoscaler, since: 1.21.0}
      reports: {flags: [write-status-configmap], switch: true, fallback: "true"}
      server: {flags: [kubernetes]}
      status: {flags: [status-config-map-name], fallback: cluster-autoscaler-status}
    election:
      - {scope: $home, name: $lock, since: 1.18.0, when: {elect: true, kind: leases}, long_standing: true}
    watches:
      - resources: [nodes, pods, replicationcontrollers, daemonsets.apps, replicasets.apps, statefulsets.apps, jobs.batch, poddisruptionbudgets.policy]
      - resources: [services, persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
        level: likely
      - resources:
          [namespaces, csinodes.storage.k8s.io, csidrivers.storage.k8s.io, csistoragecapacities.storage.k8s.io,
           volumeattachments.storage.k8s.io]
        level: likely
        since: 1.36.0
    needs:
      - verbs: [get, update]
        resources: [configmaps]
        scope: $home
        name: $status
        level: optional
        when: {reports: true}
        why: reporting its status
      - {verbs: [update], resources: [nodes], level: likely, why: scaling down}
      - {verbs: [create], resources: [pods/eviction], scope: $cluster, level: likely, why: scaling down}
