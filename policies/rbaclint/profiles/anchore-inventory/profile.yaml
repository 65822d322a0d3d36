version: 1
profiles:
  anchore-inventory:
    title: Anchore Kubernetes inventory
    source: "anchore/k8s-inventory: pkg/inventory"
    method: read
    releases: [1.1.0, 1.8.4]
    images: [anchore/k8s-inventory]
    needs:
      - {verbs: [list], resources: [namespaces], level: likely, why: its inventory}
      - {verbs: [list], resources: [pods], scope: $anywhere, level: likely, why: its inventory}
      - {verbs: [list], resources: [nodes], level: optional, why: its inventory}
