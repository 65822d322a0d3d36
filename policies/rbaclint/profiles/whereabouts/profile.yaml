version: 1
profiles:
  whereabouts:
    title: Whereabouts
    source: "k8snetworkplumbingwg/whereabouts: cmd/controlloop"
    method: read
    releases: [0.7.0, 0.9.4]
    programs: [ip-control-loop]
    watches:
      - resources: [pods, ippools.whereabouts.cni.cncf.io, network-attachment-definitions.k8s.cni.cncf.io]
