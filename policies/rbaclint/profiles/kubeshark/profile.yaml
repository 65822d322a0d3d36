version: 1
profiles:
  # The current source of its hub and its sniffer is not published.
  kubeshark-tracer:
    title: Kubeshark tracer
    source: "kubeshark/tracer: pkg/kubernetes"
    method: read
    releases: [52.4.2, 52.11.0]
    images: [kubeshark/worker]
    when: {word: tracer}
    watches:
      - {resources: [configmaps], verbs: [watch], scope: $own, name: kubeshark-config-map, why: its settings}
