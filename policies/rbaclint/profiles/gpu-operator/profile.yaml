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
      - {resources: [gpuclusters.nvidia.com], scope: $cluster, since: 26.7.0}
      - {resources: [pods], since: 26.7.0}
      # Its cache covers this namespace too, on any cluster.
      - {resources: [daemonsets.apps], scope: openshift, since: 24.9.0}
      - {resources: [pods], scope: openshift, since: 26.7.0}

  gpu-operator-crds:
    title: NVIDIA GPU Operator's CRD hooks
    source: "NVIDIA/gpu-operator: cmd/manage-crds"
    method: read
    releases: [26.3.0, 26.7.0]
    images: [nvidia/gpu-operator]
    when: {word: manage-crds}
    needs:
      - verbs: [get, create, update]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        name: $any
        when: {word: apply}
        level: likely
        why: upgrading its CRDs
      - verbs: [delete]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        name: $any
        when: {word: delete}
        level: likely
        why: removing its CRDs

  nvidia-validator:
    title: NVIDIA GPU Operator's validator
    source: "NVIDIA/gpu-operator: cmd/nvidia-validator"
    method: read
    releases: [24.3.0, 26.7.0]
    programs: [nvidia-validator]
    when: {component: [plugin, cuda]}
    settings:
      component: {flags: [component, c], env: [COMPONENT]}
      workload: {switch: true, flags: [with-workload, l], env: [WITH_WORKLOAD], fallback: "true"}
      home: {flags: [namespace, ns], env: [OPERATOR_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, when: {component: plugin}, why: counting its node's GPUs}
      - {verbs: [list, create, get], resources: [pods], scope: $home, when: {workload: true}, why: running a trial pod}

  nvidia-driver-manager:
    title: NVIDIA driver manager
    source: "NVIDIA/k8s-driver-manager: cmd/driver-manager, internal/kubernetes"
    method: read
    releases: [0.6.10, 0.12.0]
    images: [k8s-driver-manager]
    when: {word: uninstall_driver}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node's labels}
      - {verbs: [patch], resources: [nodes], name: $any, level: likely, why: pausing the GPU clients of its node}

  nvidia-mig-manager:
    title: NVIDIA MIG manager
    source: "NVIDIA/mig-parted: cmd/nvidia-mig-manager"
    method: read
    releases: [0.11.0, 0.15.0]
    images: [k8s-mig-manager]
    daemon: [nvidia-mig-manager, entrypoint.sh]
    watches:
      - {resources: [nodes], name: $any}
