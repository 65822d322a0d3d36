version: 1
profiles:
  kube-summary-exporter:
    title: kube-summary-exporter
    source: "utilitywarehouse/kube-summary-exporter: main.go"
    method: read
    releases: [0.4.1, 0.4.8]
    images: [kube-summary-exporter]
    needs:
      - {verbs: [get], resources: [nodes/proxy], level: likely, why: reading usage from the kubelet}
