version: 1
profiles:
  grafana-alloy:
    title: Grafana Alloy
    source: "grafana/alloy: internal/component/discovery/kubernetes"
    method: read
    releases: [1.18.1]
    images: [grafana/alloy, grafana/agent, grafana-alloy]
    daemon: [alloy, grafana-agent]
    when: {word: run}
    config: file
    hidden_by: [partial]
    settings:
      file: {fallback: 'config.*'}
      # These keep a watch to some namespaces, or make it as someone else.
      partial: {text: '(?m)^\s*(namespaces\s*\{|(api_server|kubeconfig_file)\s*=)'}
      pods: {text: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"(pod|endpoints|endpointslice)"'}
      services: {text: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"(service|endpoints|endpointslice)"'}
      nodes: {text: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"node"'}
      endpoints: {text: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"endpoints"'}
      slices: {text: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"endpointslice"'}
      ingresses: {text: '(?m)^\s*discovery\.kubernetes\s+"\w+"\s*\{\s*role\s*=\s*"ingress"'}
    # A block may be in a module that nothing uses.
    watches:
      - {resources: [pods], when: {pods: true}, level: likely}
      - {resources: [services], when: {services: true}, level: likely}
      - {resources: [nodes], when: {nodes: true}, level: likely}
      - {resources: [endpoints], when: {endpoints: true}, level: likely}
      - {resources: [endpointslices.discovery.k8s.io], when: {slices: true}, level: likely}
      - {resources: [ingresses.networking.k8s.io], when: {ingresses: true}, level: likely}
