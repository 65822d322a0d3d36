version: 1
profiles:
  # Its Flow mode, which starts with `run`, is in the profile grafana-alloy.
  grafana-agent:
    title: Grafana Agent
    source: "grafana/agent: cmd/grafana-agent, static/integrations/v2/eventhandler, and Prometheus's discovery"
    method: read
    releases: [0.42.0, 0.44.2]
    images: [grafana/agent]
    daemon: [agent, grafana-agent]
    unless: {word: run}
    config: file
    hidden_by: [remote]
    settings:
      file: {flags: [config.file], fallback: /etc/agent/agent.yaml}
      remote: {text: '(?m)^[\s-]*(api_server|kubeconfig_file|kubeconfig_path): *["'']?[\w$/]'}
      pods: {text: '(?s)kubernetes_sd_configs.*\brole: *["'']?(pod|endpoints|endpointslice)\b'}
      services: {text: '(?s)kubernetes_sd_configs.*\brole: *["'']?(service|endpoints|endpointslice)\b'}
      endpoints: {text: '(?s)kubernetes_sd_configs.*\brole: *["'']?endpoints\b'}
      nodes: {text: '(?s)kubernetes_sd_configs.*\brole: *["'']?node\b'}
      events: {text: '(?m)^\s+eventhandler:'}
    # A pattern cannot tell which namespaces a job is kept to.
    watches:
      - {resources: [pods], scope: $anywhere, when: {pods: true}, level: likely, why: discovering targets}
      - {resources: [services], scope: $anywhere, when: {services: true}, level: likely, why: discovering targets}
      - {resources: [endpoints], scope: $anywhere, when: {endpoints: true}, level: likely, why: discovering targets}
      - {resources: [nodes], when: {nodes: true}, level: likely, why: discovering targets}
      - {resources: [events], scope: $anywhere, when: {events: true}, level: likely, why: its eventhandler integration}
