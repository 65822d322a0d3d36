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

  # The container writes its token into a kubeconfig, with which the plugin on the node asks.
  multus-thin:
    title: Multus
    source: "k8snetworkplumbingwg/multus-cni: cmd/thin_entrypoint, pkg/k8sclient"
    method: read
    releases: [4.2.2]
    programs: [thin_entrypoint]
    daemon: [thin_entrypoint]
    needs:
      - {verbs: [get], resources: [pods, network-attachment-definitions.k8s.cni.cncf.io], scope: $cluster, level: likely,
         why: attaching pods to their networks}
