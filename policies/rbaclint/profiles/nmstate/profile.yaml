version: 1
profiles:
  nmstate-operator:
    title: NMState operator
    source: "nmstate/kubernetes-nmstate: cmd/operator, controllers/operator"
    method: read
    releases: [0.82.0, 0.86.0]
    images: [kubernetes-nmstate-operator]
    daemon: [manager]
    watches:
      - resources: [nmstates.nmstate.io]
