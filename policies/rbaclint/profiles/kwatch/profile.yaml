version: 1
profiles:
  kwatch:
    title: kwatch
    source: "abahmed/kwatch: controller, watcher, config"
    method: read
    releases: [0.10.0, 0.10.5]
    images: [abahmed/kwatch]
    config: file
    settings:
      file: {env: [CONFIG_FILE], fallback: config.yaml}
      kept: {text: '(?m)^namespaces:'}
      nodes: {key: [nodeMonitor, enabled], fallback: "true"}
    # It keeps to a namespace where its configuration allows just one.
    watches:
      - {resources: [pods], verbs: [watch], when: {kept: false}}
      - {resources: [pods], verbs: [watch], scope: $anywhere, when: {kept: true}}
      - {resources: [nodes], verbs: [watch], when: {nodes: true}, level: likely}
