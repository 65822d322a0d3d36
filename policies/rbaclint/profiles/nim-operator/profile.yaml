version: 1
profiles:
  nim-operator:
    title: NVIDIA NIM Operator
    source: "NVIDIA/k8s-nim-operator: cmd/main.go, internal/controller"
    method: read
    releases: [1.0.0, 3.1.2]
    images: [k8s-nim-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: a0715c6e.nvidia.com, when: {elect: true}}
    watches:
      - resources:
          [nimservices.apps.nvidia.com, nimcaches.apps.nvidia.com, nimpipelines.apps.nvidia.com, deployments.apps,
           statefulsets.apps, services, serviceaccounts, roles.rbac.authorization.k8s.io,
           rolebindings.rbac.authorization.k8s.io]
