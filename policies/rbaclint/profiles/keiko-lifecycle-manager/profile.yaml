version: 1
profiles:
  keiko-lifecycle-manager:
    title: Keiko lifecycle manager
    source: "keikoproj/lifecycle-manager 00c5520: pkg/service/nodes.go"
    method: read
    images: [keikoproj/lifecycle-manager]
    when: {word: serve}
    needs:
      - {verbs: [list], resources: [nodes], level: likely, why: finding the node of an instance}
      - {verbs: [get, patch], resources: [nodes], level: likely, why: marking and cordoning nodes}
      - {verbs: [list], resources: [pods], scope: $cluster, level: likely, why: draining nodes}
      - {verbs: [create], resources: [pods/eviction], scope: $cluster, level: likely, why: draining nodes}
