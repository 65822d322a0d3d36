version: 1
profiles:
  chaoskube:
    title: chaoskube
    source: "linki/chaoskube: main.go, chaoskube, terminator"
    method: read
    releases: [0.34.0, 0.39.1]
    images: [chaoskube]
    daemon: [chaoskube]
    settings:
      scope:
        flags: [client-namespace-scope]
        env: [CHAOSKUBE_CLIENT_NAMESPACE_SCOPE]
        fallback: $cluster
        narrow: "pass --client-namespace-scope=%s"
      live: {switch: true, flags: [no-dry-run]}
      labels: {flags: [namespace-labels], env: [CHAOSKUBE_NAMESPACE_LABELS]}
    needs:
      - {verbs: [list], resources: [pods], scope: $scope, why: choosing a victim}
      - {verbs: [list], resources: [namespaces], level: likely, when: {labels: true}, why: choosing a victim}
      - {verbs: [delete], resources: [pods], scope: $anywhere, when: {live: true}, why: killing a pod}
