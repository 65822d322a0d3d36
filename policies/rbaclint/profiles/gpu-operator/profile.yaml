version: 1
profiles:
  gpu-operator:
    title: NVIDIA GPU Operator
    source: "NVIDIA/gpu-operator: cmd/gpu-operator, controllers"
    method: read
    releases: [24.3.0, 26.7.0]
    images: [nvidia/gpu-operator]
    daemon: [gpu-operator]
    settings:
      # Its chart also sets WATCH_NAMESPACE, which it does not read.
      scope: {env: [OPERATOR_NAMESPACE], fallback: $own}
      elect: {switch: true, flags: [leader-elect]}
      lock: {flags: [leader-elect-namespace], fallback: $own}
    election:
      - {name: 53822513.nvidia.com, scope: $lock, when: {elect: true}}
    watches:
      - {resources: [clusterpolicies.nvidia.com, nvidiadrivers.nvidia.com, nodes], scope: $cluster}
      - resources: [daemonsets.apps]
