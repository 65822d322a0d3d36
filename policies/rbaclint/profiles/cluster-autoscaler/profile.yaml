version: 1
profiles:
  cluster-autoscaler:
    title: Cluster Autoscaler
    source: 'kubernetes/autoscaler: main.go, builder, capacitybuffer/client, core, simulator, utils/kubernetes/listers.go'
    method: read
    releases: [1.18.0, 1.24.0, 1.26.0, 1.30.0, 1.34.0, 1.36.0]
    images: [cluster-autoscaler]
    daemon: [cluster-autoscaler]
    since: 1.14.0
    hidden_by: [server]
    settings:
      buffers: {flags: [capacity-buffer-controller-enabled], switch: true}
      buffer_pods: {flags: [capacity-buffer-pod-injection-enabled], switch: true}
      devices: {flags: [enable-dynamic-resource-allocation], switch: true}
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
      home: {flags: [namespace], fallback: kube-system}
      kind: {flags: [leader-elect-resource-lock], fallback: leases}
      lock: {flags: [leader-elect-resource-name], fallback: cluster-autoscaler, since: 1.21.0}
      quotas: {flags: [capacity-quotas-enabled], switch: true}
      reports: {flags: [write-status-configmap], switch: true, fallback: "true"}
      requests: {flags: [enable-provisioning-requests], switch: true}
      server: {flags: [kubernetes]}
      status: {flags: [status-config-map-name], fallback: cluster-autoscaler-status}
    election:
      - {scope: $home, name: $lock, since: 1.18.0, when: {elect: true, kind: leases}, long_standing: true}
    watches:
      - resources: [nodes, pods, replicationcontrollers, daemonsets.apps, replicasets.apps, statefulsets.apps, jobs.batch, poddisruptionbudgets.policy]
      - resources: [services, persistentvolumes, persistentvolumeclaims, storageclasses.storage.k8s.io]
        level: likely
      # The scheduler's plugins read these, and its configuration may turn them off.
      - {resources: [csinodes.storage.k8s.io], level: likely, since: 1.19.0}
      - {resources: [namespaces, csidrivers.storage.k8s.io, csistoragecapacities.storage.k8s.io], level: likely, since: 1.24.0}
      - {resources: [volumeattachments.storage.k8s.io], level: likely, since: 1.34.0}
      - resources: &devices [resourceclaims.resource.k8s.io, resourceslices.resource.k8s.io, deviceclasses.resource.k8s.io]
        since: 1.35.0
      - {resources: *devices, since: 1.32.0, before: 1.35.0, when: {devices: true}}
      - {resources: [provisioningrequests.autoscaling.x-k8s.io, podtemplates], since: 1.30.0, when: {requests: true}}
      - {resources: &buffers [capacitybuffers.autoscaling.x-k8s.io, podtemplates, deployments.apps], level: likely,
         since: 1.34.0, when: {buffers: true}}
      - {resources: *buffers, level: likely, since: 1.34.0, when: {buffer_pods: true}}
      - {resources: [resourcequotas], level: likely, since: 1.35.0, when: {buffers: true}}
      - {resources: [resourcequotas], level: likely, since: 1.35.0, when: {buffer_pods: true}}
      - {resources: [capacityquotas.autoscaling.x-k8s.io], level: likely, since: 1.36.0, when: {quotas: true}}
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
