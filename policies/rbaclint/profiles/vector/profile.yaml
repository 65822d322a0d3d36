version: 1
profiles:
  vector:
    title: Vector
    source: "vectordotdev/vector: src/sources/kubernetes_logs"
    method: read
    releases: [0.39.0, 0.57.0]
    images: [timberio/vector, vectordotdev/vector]
    daemon: [vector]
    unless: {word: [validate, test]}
    config: file
    hidden_by: [remote]
    settings:
      file: {flags: [config, c], env: [VECTOR_CONFIG], fallback: /etc/vector/*}
      logs: {text: '\btype"? *[:=] *["'']?kubernetes_logs\b'}
      remote: {text: kube_config_file}
      bare: {text: 'insert_namespace_fields"? *[:=] *false'}
    watches:
      - {resources: [pods, nodes], when: {logs: true}}
      - {resources: [namespaces], when: {logs: true, bare: false}}
