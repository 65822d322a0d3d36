version: 1
profiles:
  caretta:
    title: Caretta
    source: "groundcover-com/caretta: pkg/k8s"
    method: read
    releases: [0.0.16, 0.0.17]
    images: [groundcover/caretta]
    watches:
      - resources: [pods, nodes, services, deployments.apps, daemonsets.apps, statefulsets.apps, replicasets.apps, jobs.batch]
