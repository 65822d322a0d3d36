version: 1
profiles:
  forecastle:
    title: Forecastle
    source: "stakater/Forecastle: pkg/kube, pkg/config"
    method: read
    releases: [1.0.143, 2.0.1]
    images: [stakater/forecastle]
    config: file
    settings:
      file: {fallback: /etc/forecastle/config.y*ml}
      everywhere: {key: [namespaceSelector, any]}
      named: {key: [namespaceSelector, matchNames]}
      apps: {key: [crdEnabled]}
    needs:
      - {verbs: [list], resources: [ingresses.networking.k8s.io], scope: $cluster, when: {everywhere: true}, level: likely,
         why: discovering applications}
      - {verbs: [list], resources: [ingresses.networking.k8s.io], scope: $anywhere, when: {everywhere: false, named: true},
         level: likely, why: discovering applications}
      - {verbs: [list], resources: [forecastleapps.forecastle.stakater.com], scope: $anywhere, when: {apps: true},
         level: likely, why: discovering applications}
