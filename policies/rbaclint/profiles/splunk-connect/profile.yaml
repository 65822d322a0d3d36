version: 1
profiles:
  splunk-kube-objects:
    title: Splunk's Kubernetes objects collector
    source: "splunk/fluent-plugin-kubernetes-objects: lib/fluent/plugin/in_kubernetes_objects.rb"
    method: read
    releases: [1.1.12, 1.2.3]
    images: [splunk/kube-objects]
    config: file
    settings:
      file: {flags: [c], fallback: fluent.conf}
      pods: {text: '<pull>[^<]*\bresource_name +pods\b'}
      nodes: {text: '<pull>[^<]*\bresource_name +nodes\b'}
      namespaces: {text: '<pull>[^<]*\bresource_name +namespaces\b'}
      events: {text: '<watch>[^<]*\bresource_name +events\b'}
    needs:
      - {verbs: [list], resources: [pods], scope: $anywhere, when: {pods: true}, level: likely, why: collecting objects}
      - {verbs: [list], resources: [nodes], when: {nodes: true}, level: likely, why: collecting objects}
      - {verbs: [list], resources: [namespaces], when: {namespaces: true}, level: likely, why: collecting objects}
      - {verbs: [watch], resources: [events], also: [events.events.k8s.io], scope: $anywhere, when: {events: true},
         level: likely, why: collecting objects}

  splunk-metrics-aggregator:
    title: Splunk's Kubernetes metrics aggregator
    source: "splunk/fluent-plugin-k8s-metrics-agg: lib/fluent/plugin/in_kubernetes_metrics_aggregator.rb"
    method: read
    releases: [1.1.9, 1.2.3]
    images: [splunk/k8s-metrics-aggr]
    needs:
      - {verbs: [list], resources: [pods, nodes], scope: $cluster, level: likely, why: summing requests and limits}
      - {verbs: [get], resources: [nodes/proxy], level: likely, why: reading usage from the kubelet}
