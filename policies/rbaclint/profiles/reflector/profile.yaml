version: 1
profiles:
  reflector:
    title: Reflector
    source: "emberstack/kubernetes-reflector: src"
    method: read
    releases: [7.1.288, 10.0.63]
    images: [kubernetes-reflector]
    needs:
      - {verbs: [watch], resources: [secrets, configmaps, namespaces], scope: $cluster, why: its watches}
      - {verbs: [list], resources: [secrets, configmaps, namespaces], scope: $cluster, level: likely, why: finding what to mirror}
