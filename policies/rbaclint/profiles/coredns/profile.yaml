version: 1
profiles:
  coredns:
    title: CoreDNS
    source: 'coredns/coredns: plugin/kubernetes'
    method: read
    releases: [1.6.0, 1.8.4, 1.14.7]
    images: [coredns]
    daemon: [coredns]
    recognised: any other image that is given such a configuration
    config: file
    config_text: '(?m)^\s*kubernetes\s+[-\w]+\.[-\w.]+'
    includes: (?m)^\s*import[ \t]+(\S*[./*]\S*)
    hidden_by: [remote]
    settings:
      file: {flags: [conf], fallback: /Corefile}
      no_endpoints: {text: '(?m)^\s*noendpoints'}
      plugin: {text: '(?m)^\s*kubernetes(\s|$)'}
      pods: {text: '(?m)^\s*pods\s+verified'}
      remote: {text: '(?m)^\s*kubernetes\s([^}]|\{[$%]\w+%?\})*\n\s*(kubeconfig|endpoint)\s'}
    watches:
      - {resources: [services, namespaces], when: {plugin: true}}
      - {resources: [pods], when: {plugin: true, pods: true}}
      - {resources: [endpoints], before: 1.8.1, when: {no_endpoints: false, plugin: true}}
      - resources: [endpointslices.discovery.k8s.io]
        since: 1.8.1
        when: {no_endpoints: false, plugin: true}
        long_standing: true
