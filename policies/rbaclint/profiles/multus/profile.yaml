version: 1
profiles:
  multus-daemon:
    title: Multus daemon
    source: "k8snetworkplumbingwg/multus-cni: pkg/server/server.go"
    method: read
    releases: [4.0.2, 4.1.0, 4.3.0]
    programs: [multus-daemon]
    daemon: [multus-daemon]
    # Its configuration may give it a certificate of its own for each node.
    watches:
      - {resources: [pods, network-attachment-definitions.k8s.cni.cncf.io], since: 4.1.0, level: likely}
