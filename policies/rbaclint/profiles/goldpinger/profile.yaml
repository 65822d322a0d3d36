version: 1
profiles:
  goldpinger:
    title: Goldpinger
    source: "bloomberg/goldpinger: cmd/goldpinger/main.go, pkg/goldpinger/k8s.go"
    method: read
    releases: [3.7.0, 3.10.2]
    images: [goldpinger]
    daemon: [goldpinger]
    # An empty NAMESPACE means every namespace, and an absent one its own.
    needs:
      - {verbs: [list], resources: [pods], scope: $anywhere, why: finding its peers}
