version: 1
profiles:
  nvidia-compute-domain-controller:
    title: NVIDIA compute domain controller
    source: "NVIDIA/k8s-dra-driver-gpu 25.3.0 and 0.4.0: cmd/compute-domain-controller, pkg/flags"
    method: read
    daemon: [compute-domain-controller]
    # Its versions began again at 0, so no range of releases fits.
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
    source: "NVIDIA/k8s-dra-driver-gpu 0.4.0: cmd/gpu-kubelet-plugin, cmd/compute-domain-kubelet-plugin"
    method: read
    daemon: [gpu-kubelet-plugin, compute-domain-kubelet-plugin]
    programs: [gpu-kubelet-plugin, compute-domain-kubelet-plugin]
    watches:
      - resources: [resourceslices.resource.k8s.io]
      - {resources: [computedomains.resource.nvidia.com], when: {word: compute-domain-kubelet-plugin}}
    needs:
      - {verbs: [create], resources: [resourceslices.resource.k8s.io], scope: $cluster, why: publishing its devices}
