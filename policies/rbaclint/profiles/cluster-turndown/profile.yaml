version: 1
profiles:
  cluster-turndown:
    title: Kubecost cluster turndown
    source: "kubecost/cluster-turndown: cmd/turndown, pkg/cluster"
    method: read
    releases: [1.3.0, 2.0.2]
    images: [cluster-turndown]
    watches:
      - {resources: [turndownschedules.kubecost.k8s.io], before: 2.0.0}
      - {resources: [turndownschedules.kubecost.com], since: 2.0.0, long_standing: true}
