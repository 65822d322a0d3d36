version: 1
profiles:
  hajimari:
    title: Hajimari
    source: "toboshii/hajimari: internal/kube"
    method: read
    releases: [0.2.0, 0.3.1]
    images: [toboshii/hajimari]
    config: file
    settings:
      file: {fallback: /config/config.y*ml}
      everywhere: {key: [namespaceSelector, any]}
      named: {key: [namespaceSelector, matchNames]}
    needs:
      - {verbs: [list], resources: [ingresses.networking.k8s.io], scope: $cluster, when: {everywhere: true}, level: likely,
         why: discovering applications}
      - {verbs: [list], resources: [ingresses.networking.k8s.io], scope: $anywhere, when: {everywhere: false, named: true},
         level: likely, why: discovering applications}
