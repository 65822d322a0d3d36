version: 1
profiles:
  opencost:
    title: OpenCost
    source: "opencost/opencost: pkg/clustercache"
    method: read
    releases: [1.112.0]
    images: [opencost/opencost, kubecost-cost-model, kubecost1/cost-model]
    daemon: [app]
    watches:
      - level: likely
        resources:
          [namespaces, nodes, pods, services, persistentvolumes, persistentvolumeclaims, replicationcontrollers,
           daemonsets.apps, deployments.apps, statefulsets.apps, replicasets.apps, jobs.batch,
           storageclasses.storage.k8s.io]
