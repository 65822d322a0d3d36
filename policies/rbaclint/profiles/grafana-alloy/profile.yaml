version: 1
profiles:
  grafana-alloy:
    title: Grafana Alloy
    source: "grafana/alloy: internal/component/discovery/kubernetes, loki/source, prometheus/operator, mimir/rules, loki/rules, remote"
    method: read
    releases: [1.0.0, 1.18.1]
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
      events: {text: '(?m)^\s*loki\.source\.kubernetes_events\s+"'}
      tails: {text: '(?m)^\s*loki\.source\.(kubernetes|podlogs)\s+"'}
      pod_logs: {text: '(?m)^\s*loki\.source\.podlogs\s+"'}
      service_monitors: {text: '(?m)^\s*prometheus\.operator\.servicemonitors\s+"'}
      pod_monitors: {text: '(?m)^\s*prometheus\.operator\.podmonitors\s+"'}
      probes: {text: '(?m)^\s*prometheus\.operator\.probes\s+"'}
      rules: {text: '(?m)^\s*(mimir|loki)\.rules\.kubernetes\s+"'}
      secret: {text: '(?m)^\s*remote\.kubernetes\.secret\s+"'}
      map: {text: '(?m)^\s*remote\.kubernetes\.configmap\s+"'}
    # A block may be in a module that nothing uses.
    watches:
      - {resources: [pods], when: {pods: true}, level: likely}
      - {resources: [services], when: {services: true}, level: likely}
      - {resources: [nodes], when: {nodes: true}, level: likely}
      - {resources: [endpoints], when: {endpoints: true}, level: likely}
      - {resources: [endpointslices.discovery.k8s.io], when: {slices: true}, level: likely}
      - {resources: [ingresses.networking.k8s.io], when: {ingresses: true}, level: likely}
      - {resources: [events], scope: $anywhere, when: {events: true}, level: likely}
      - {resources: [podlogs.monitoring.grafana.com, pods, namespaces], when: {pod_logs: true}, level: likely}
      - {resources: [servicemonitors.monitoring.coreos.com], scope: $anywhere, when: {service_monitors: true}, level: likely}
      - {resources: [podmonitors.monitoring.coreos.com], scope: $anywhere, when: {pod_monitors: true}, level: likely}
      - {resources: [probes.monitoring.coreos.com], scope: $anywhere, when: {probes: true}, level: likely}
      - {resources: [prometheusrules.monitoring.coreos.com, namespaces], when: {rules: true}, level: likely}
    needs:
      - {verbs: [get], resources: [pods/log], scope: $anywhere, when: {tails: true}, level: likely, why: reading logs}
      - {verbs: [get], resources: [secrets], scope: $anywhere, name: $any, when: {secret: true}, level: likely,
         why: its remote.kubernetes.secret}
      - {verbs: [get], resources: [configmaps], scope: $anywhere, name: $any, when: {map: true}, level: likely,
         why: its remote.kubernetes.configmap}
