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
