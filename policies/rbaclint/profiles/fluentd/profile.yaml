version: 1
profiles:
  # The filter is released apart from the image, so the tag does not tell its release.
  fluentd:
    title: Fluentd
    source: "fabric8io/fluent-plugin-kubernetes_metadata_filter v2.13.0 and v3.7.1: lib"
    method: read
    images: [fluentd-kubernetes-daemonset]
    # The image's own configuration has the filter, and a mounted one may not.
    needs:
      - {verbs: [get], resources: [pods, namespaces], scope: $cluster, level: optional, why: its kubernetes_metadata filter}
    watches:
      - {resources: [pods, namespaces], level: optional, why: its kubernetes_metadata filter}

  fluentd-configured:
    title: Fluentd
    source: "fabric8io/fluent-plugin-kubernetes_metadata_filter v2.13.0 and v3.7.1: lib"
    method: read
    images: [fluentd, splunk/fluentd-hec]
    daemon: [fluentd]
    config: file
    includes: (?m)^\s*@include[ \t]+(\S+)
    hidden_by: [remote]
    settings:
      file: {flags: [config, c], env: [FLUENTD_CONF], fallback: fluent*.conf}
      filter: {text: '(?m)^\s*@type\s+kubernetes_metadata\b'}
      polls: {text: '(?m)^\s*watch\s+"?false'}
      remote: {text: '(?m)^\s*(client_cert|bearer_token_file)\s'}
    needs:
      - {verbs: [get], resources: [pods], scope: $cluster, when: {filter: true}, level: optional, why: its kubernetes_metadata filter}
    watches:
      - {resources: [pods], when: {filter: true, polls: false}, level: optional, why: its kubernetes_metadata filter}
