version: 1
profiles:
  cluster-turndown:
    title: Kubecost cluster turndown
    source: "kubecost/cluster-turndown: cmd/turndown, pkg/cluster"
    method: read
    releases: [2.0.2]
    images: [cluster-turndown]
    watches:
      - resources: [turndownschedules.kubecost.com]
