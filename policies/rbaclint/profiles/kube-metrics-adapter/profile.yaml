version: 1
profiles:
  kube-metrics-adapter:
    title: kube-metrics-adapter
    source: "zalando-incubator/kube-metrics-adapter: pkg/server/start.go, pkg/provider/hpa.go"
    method: read
    releases: [0.1.19, 0.2.9]
    images: [kube-metrics-adapter]
    daemon: [kube-metrics-adapter]
    hidden_by: [remote]
    aggregated: true
    settings:
      remote: {flags: [lister-kubeconfig]}
    needs:
      - {verbs: [list], resources: [horizontalpodautoscalers.autoscaling], scope: $cluster, why: finding the metrics to collect}
