version: 1
profiles:
  kilo:
    title: Kilo
    source: "squat/kilo: cmd/kg, pkg/k8s/backend.go"
    method: read
    releases: [0.6.0, 0.7.0]
    images: [squat/kilo]
    daemon: [kg]
    # Its manifests name this kubeconfig, which as a rule points at the pod's own token. Hence nothing is more than likely.
    when: {kubeconfig: /etc/kubernetes/kubeconfig}
    unless: {word: [webhook, version]}
    settings:
      kubeconfig: {flags: [kubeconfig], fallback: /etc/kubernetes/kubeconfig}
    watches:
      - {resources: [nodes, peers.kilo.squat.ai], level: likely}
    needs:
      - {verbs: [patch], resources: [nodes], level: likely, why: publishing its key and endpoint}
      - {verbs: [get], resources: [customresourcedefinitions.apiextensions.k8s.io], name: peers.kilo.squat.ai, level: likely,
         why: checking that its CRD is there}
