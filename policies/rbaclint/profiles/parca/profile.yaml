version: 1
profiles:
  parca-agent:
    title: Parca Agent
    source: "parca-dev/parca-agent: reporter/metadata/containermetadata.go"
    method: read
    releases: [0.35.1, 0.49.0]
    images: [parca-agent]
    daemon: [parca-agent]
    watches:
      - {resources: [pods]}
    needs:
      - {verbs: [get], resources: [nodes], why: the labels of its node}

  parca:
    title: Parca
    source: "parca-dev/parca: pkg/config, which uses Prometheus's discovery"
    method: read
    releases: [0.20.0, 0.28.0]
    images: [parca-dev/parca]
    config: file
    hidden_by: [remote]
    settings:
      file: {flags: [config-path], fallback: parca.yaml}
      remote: {text: '(?m)^[\s-]*(api_server|kubeconfig_file): *["'']?[\w$/]'}
      pods: {text: '(?s)kubernetes_sd_configs.*\brole: *["'']?(pod|endpoints|endpointslice)\b'}
      services: {text: '(?s)kubernetes_sd_configs.*\brole: *["'']?(service|endpoints|endpointslice)\b'}
    watches:
      - {resources: [pods], scope: $anywhere, when: {pods: true}, level: likely, why: discovering targets}
      - {resources: [services], scope: $anywhere, when: {services: true}, level: likely, why: discovering targets}
