version: 1
profiles:
  dranet:
    title: DRANET
    source: "kubernetes-sigs/dranet: pkg/driver"
    method: read
    releases: [1.0.1, 1.4.0]
    images: [dranet]
    daemon: [dranet]
    watches:
      - resources: [resourceslices.resource.k8s.io]
    needs:
      - {verbs: [create], resources: [resourceslices.resource.k8s.io], scope: $cluster, level: likely,
         why: publishing its devices}
