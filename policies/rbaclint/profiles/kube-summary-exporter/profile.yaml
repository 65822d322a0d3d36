version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  kube-summary-exporter:
    title: kube-summary-exporter
    source: "utilitywarehouse/kube-summary-exporter 08ab6de: main.go"
    method: read
    images: [kube-summary-exporter]
    needs:
      - {verbs: [get], resources: [nodes/proxy], level: likely, why: reading usage from the kubelet}
