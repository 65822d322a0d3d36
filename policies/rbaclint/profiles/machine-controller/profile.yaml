version: 1
profiles:
  machine-controller:
    title: Kubermatic machine-controller
    source: "kubermatic/machine-controller: cmd/machine-controller, pkg/controller"
    method: read
    releases: [1.57.1, 1.64.4]
    images: [kubermatic/machine-controller]
    daemon: [machine-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election], fallback: "true"}
      home: {flags: [leader-election-namespace], fallback: kube-system}
    election:
      - {name: machine-controller, scope: $home, when: {elect: true}, level: likely}
    watches:
      - resources: [machines.cluster.k8s.io, machinesets.cluster.k8s.io, machinedeployments.cluster.k8s.io, nodes]
