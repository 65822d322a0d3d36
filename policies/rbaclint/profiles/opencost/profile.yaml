version: 1
profiles:
  opencost:
    title: OpenCost
    source: "opencost/opencost: pkg/clustercache"
    method: read
    releases: [1.100.2, 1.112.0]
    images: [opencost/opencost, kubecost-cost-model, kubecost1/cost-model, kubecost/cost-model]
    daemon: [app]
    # Kubecost runs its aggregator, its cloud billing and its store from the same image.
    unless: {word: [waterfowl, cloud-cost, cluster-storage]}
    watches:
      - level: likely
        resources:
          [namespaces, nodes, pods, services, persistentvolumes, persistentvolumeclaims, replicationcontrollers,
           daemonsets.apps, deployments.apps, statefulsets.apps, replicasets.apps, jobs.batch,
           poddisruptionbudgets.policy, storageclasses.storage.k8s.io]

  # Single files were read, of no known release, so nothing is more than likely.
  finops-agent:
    title: IBM FinOps agent
    source: "kubecost/ibm-finops-agent c617ff0: pkg/cluster"
    method: read
    images: [ibm-finops/agent]
    watches:
      - level: likely
        resources:
          [namespaces, nodes, pods, services, persistentvolumes, persistentvolumeclaims, replicationcontrollers,
           daemonsets.apps, deployments.apps, statefulsets.apps, replicasets.apps, jobs.batch,
           poddisruptionbudgets.policy, storageclasses.storage.k8s.io]
