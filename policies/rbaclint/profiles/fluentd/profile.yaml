version: 1
profiles:
  fluentd:
    title: Fluentd
    source: "fabric8io/fluent-plugin-kubernetes_metadata_filter v3.7.1: lib"
    method: read
    images: [fluentd-kubernetes-daemonset]
    # The image's own configuration has the filter, and a mounted one may not.
    needs:
      - {verbs: [get], resources: [pods, namespaces], scope: $cluster, level: optional, why: its kubernetes_metadata filter}
    watches:
      - {resources: [pods, namespaces], level: optional, why: its kubernetes_metadata filter}
