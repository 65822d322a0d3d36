version: 1
profiles:
  beats:
    title: Elastic Beats
    source: "elastic/beats, in the fork qstesiro/beats: libbeat/autodiscover/providers/kubernetes,
      libbeat/processors/add_kubernetes_metadata; elastic/elastic-agent-autodiscover v0.10.3"
    method: read
    releases: [7.6.3, 7.9.4, 7.10.2, 8.2.2]
    images: [metricbeat, filebeat, heartbeat, metricbeat-oss, filebeat-oss, metricbeat-wolfi, filebeat-wolfi,
             auditbeat, auditbeat-oss, packetbeat, packetbeat-oss, heartbeat-oss]
    daemon: [metricbeat, filebeat, heartbeat, auditbeat, packetbeat]
    since: 7.6.0
    unless: {word: [setup, test, export, keystore]}
    config: file
    hidden_by: [partial]
    settings:
      file: {flags: [c], fallback: /usr/share/*beat/*beat.yml}
      discovers: {text: '(?s)autodiscover.*\btype: *["'']?kubernetes\b'}
      enriches: {text: 'add_kubernetes_metadata:'}
      # These keep a watch to one namespace, or make it as someone else.
      partial: {text: '(?m)(^|[\s{,])(namespace|kube_config): *["'']?[\w$/]'}
      # With a leader, the provider only takes a Lease.
      unique: {text: '\bunique: *true'}
      chosen: {text: '[\s{,]resource: *["'']?(service|node)\b'}
      services: {text: '[\s{,]resource: *["'']?service\b'}
      nodes: {text: '[\s{,]resource: *["'']?node\b'}
    election:
      - {when: {discovers: true, unique: true}, level: likely}
    watches:
      - {resources: [pods], when: {discovers: true, chosen: false, unique: false}}
      - {resources: [services], when: {discovers: true, services: true, unique: false}}
      - {resources: [nodes], when: {discovers: true, nodes: true, unique: false}}
      - {resources: [pods], when: {enriches: true}, level: likely}
