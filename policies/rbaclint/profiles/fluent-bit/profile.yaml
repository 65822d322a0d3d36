version: 1
profiles:
  fluent-bit:
    title: Fluent Bit
    source: 'fluent/fluent-bit: plugins/filter_kubernetes'
    method: read
    releases: [2.2.0, 5.1.1]
    images: [fluent-bit, aws-for-fluent-bit, newrelic-fluentbit-output]
    daemon: [fluent-bit]
    config: file
    includes: (?m)^\s*@(?i:include)[ \t]+(\S*[./*]\S*)
    hidden_by: [includes]
    settings:
      every_log: {text: /var/log/containers/\*\.log}
      file: {flags: [config, c], fallback: fluent-bit.conf}
      filter: {text: '(?im)^[\s-]*name:?\s+"?kubernetes"?\s*$'}
      includes: {text: '(?m)^includes:'}
      kubelet: {text: '(?i)use_kubelet:?\s+"?(on|true)'}
      namespaces: {text: '(?i)namespace_(labels|annotations):?\s+"?(on|true)'}
      tag: {text: '(?i)use_tag_for_meta:?\s+"?(on|true)'}
    needs:
      - verbs: [get]
        resources: [pods]
        scope: $cluster
        level: optional
        when: {every_log: true, filter: true}
        unless: {kubelet: true, tag: true}
        why: its kubernetes filter
      - verbs: [get]
        resources: [namespaces]
        scope: $cluster
        level: optional
        when: {every_log: true, filter: true, namespaces: true}
        why: its kubernetes filter
      - verbs: [get]
        resources: [nodes/proxy]
        also: [nodes/pods]
        scope: $cluster
        level: optional
        when: {filter: true, kubelet: true}
        unless: {tag: true}
        why: its kubernetes filter
