version: 1
profiles:
  node-problem-detector:
    title: Node Problem Detector
    source: "kubernetes/node-problem-detector: pkg/exporters/k8sexporter"
    method: read
    releases: [0.8.19, 1.36.0]
    images: [node-problem-detector]
    daemon: [node-problem-detector]
    when: {reports: true}
    hidden_by: [remote]
    settings:
      reports: {switch: true, flags: [enable-k8s-exporter], fallback: "true"}
      remote: {flags: [apiserver-override]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: likely, why: waiting for the API server}
      - {verbs: [patch], resources: [nodes/status], name: $any, level: likely, why: reporting conditions}
      - {verbs: [create], resources: [events], scope: default, level: optional, why: reporting problems}
