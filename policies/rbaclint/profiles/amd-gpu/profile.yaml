version: 1
profiles:
  amd-gpu-node-labeller:
    title: AMD GPU node labeller
    source: "ROCm/k8s-device-plugin: cmd/k8s-node-labeller"
    method: read
    releases: [1.25.2, 1.31.0]
    daemon: [k8s-node-labeller]
    programs: [k8s-node-labeller]
    watches:
      - resources: [nodes]
    needs:
      - {verbs: [update], resources: [nodes], name: $any, why: labelling its node}

  amd-gpu-operator:
    title: AMD GPU Operator
    source: "ROCm/gpu-operator: cmd/main.go, internal/controllers"
    method: read
    releases: [1.2.2, 1.5.1]
    images: [rocm/gpu-operator, rocm/amd-gpu-operator]
    daemon: [manager]
    watches:
      - resources: [deviceconfigs.amd.com, nodes, services]
