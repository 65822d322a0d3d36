version: 1
profiles:
  # Its versions began again at 0 after 25.12. One range cannot hold both series, so the needs of the new one are only
  # likely.
  nvidia-compute-domain-controller:
    title: NVIDIA compute domain controller
    source: "NVIDIA/k8s-dra-driver-gpu, also at 0.4.0: cmd/compute-domain-controller, pkg/flags"
    method: read
    releases: [25.3.0, 25.12.0]
    daemon: [compute-domain-controller]
    programs: [compute-domain-controller]
    settings:
      home: {flags: [namespace], env: [NAMESPACE], fallback: $own}
      elect: {switch: true, flags: [leader-election-enabled], env: [LEADER_ELECTION_ENABLED]}
      lock: {flags: [leader-election-lease-lock-name], env: [LEADER_ELECTION_LEASE_LOCK_NAME],
        fallback: nvidia-compute-domain-controller}
      locks: {flags: [leader-election-lease-lock-namespace], env: [LEADER_ELECTION_LEASE_LOCK_NAMESPACE],
        fallback: default}
    election:
      - {name: $lock, scope: $locks, when: {elect: true}}
    watches:
      - resources: [computedomains.resource.nvidia.com, nodes]
      - {resources: [daemonsets.apps], scope: $home}

  nvidia-dra-kubelet-plugin:
    title: NVIDIA DRA kubelet plugin
    source: "NVIDIA/k8s-dra-driver-gpu, also at 0.4.0: cmd/gpu-kubelet-plugin, cmd/compute-domain-kubelet-plugin"
    method: read
    releases: [25.3.0, 25.12.0]
    daemon: [gpu-kubelet-plugin, compute-domain-kubelet-plugin]
    programs: [gpu-kubelet-plugin, compute-domain-kubelet-plugin]
    watches:
      - resources: [resourceslices.resource.k8s.io]
      - {resources: [computedomains.resource.nvidia.com], when: {word: compute-domain-kubelet-plugin}}
    needs:
      - {verbs: [create], resources: [resourceslices.resource.k8s.io], scope: $cluster, why: publishing its devices}
