version: 1
profiles:
  kindnet:
    title: kindnet
    source: "kubernetes-sigs/kind 0.26.0 and 0.32.0: images/kindnetd/cmd/kindnetd/main.go"
    method: read
    images: [kindest/kindnetd]
    daemon: [kindnetd]
    # Its tags are dates, so nothing is more than likely, and what came with network policies in August 2024 is left out.
    needs:
      - {verbs: [list, watch], resources: [nodes], level: likely, why: routing to other nodes}

  kindnet-standalone:
    title: kindnet
    source: "kubernetes-sigs/kindnet: cmd/kindnetd/main.go"
    method: read
    releases: [1.0.0]
    images: [networking/kindnet]
    daemon: [kindnetd]
    settings:
      policies: {switch: true, flags: [network-policy], fallback: "true"}
    watches:
      - resources: [nodes]
      - {resources: [namespaces, pods, networkpolicies.networking.k8s.io], when: {policies: true}, level: likely}
