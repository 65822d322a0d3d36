version: 1
profiles:
  keiko-lifecycle-manager:
    title: Keiko lifecycle manager
    source: "keikoproj/lifecycle-manager: pkg/service/nodes.go"
    method: read
    releases: [0.5.1, 0.6.7]
    images: [keikoproj/lifecycle-manager]
    when: {word: serve}
    needs:
      - {verbs: [list], resources: [nodes], level: likely, why: finding the node of an instance}
      - {verbs: [get, patch], resources: [nodes], level: likely, why: marking and cordoning nodes}
      - {verbs: [list], resources: [pods], scope: $cluster, level: likely, why: draining nodes}
      - {verbs: [create], resources: [pods/eviction], scope: $cluster, level: likely, why: draining nodes}
