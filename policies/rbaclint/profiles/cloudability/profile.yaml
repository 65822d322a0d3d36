version: 1
profiles:
  cloudability-metrics-agent:
    title: Cloudability metrics agent
    source: "cloudability/metrics-agent: kubernetes, retrieve"
    method: read
    releases: [2.11.36, 2.14.14]
    images: [cloudability/metrics-agent]
    watches:
      - resources:
          [nodes, pods, namespaces, services, persistentvolumes, persistentvolumeclaims, replicationcontrollers,
           deployments.apps, daemonsets.apps, replicasets.apps, jobs.batch, cronjobs.batch]
    needs:
      - {verbs: [get], resources: [nodes/stats], also: [nodes/proxy], level: likely, why: reading usage from the kubelet}
