version: 1
profiles:
  venafi-agent:
    title: Venafi Kubernetes agent
    source: "jetstack/jetstack-secure: pkg/agent, pkg/datagatherer/k8sdynamic"
    method: read
    releases: [1.4.1, 1.11.0]
    images: [venafi-agent]
    when: {word: agent}
    config: file
    settings:
      file: {flags: [agent-config-file, c]}
      pods: {text: '(?m)^\s+resource: pods\s*$'}
      services: {text: '(?m)^\s+resource: services\s*$'}
      secrets: {text: '(?m)^\s+resource: secrets\s*$'}
      namespaces: {text: '(?m)^\s+resource: namespaces\s*$'}
    watches:
      - {resources: [pods], when: {pods: true}, level: likely}
      - {resources: [services], when: {services: true}, level: likely}
      - {resources: [secrets], when: {secrets: true}, level: likely}
      - {resources: [namespaces], when: {namespaces: true}, level: likely}
