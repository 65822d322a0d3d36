version: 1
profiles:
  intel-gpu-resource-driver:
    title: Intel GPU resource driver
    source: "intel/intel-resource-drivers-for-kubernetes: cmd/kubelet-gpu-plugin"
    method: read
    releases: [0.7.0, 0.11.0]
    images: [intel-gpu-resource-driver]
    daemon: [kubelet-gpu-plugin]
    since: 0.7.0
    watches:
      - resources: [resourceslices.resource.k8s.io]
    needs:
      - {verbs: [create], resources: [resourceslices.resource.k8s.io], scope: $cluster, why: publishing its devices}
