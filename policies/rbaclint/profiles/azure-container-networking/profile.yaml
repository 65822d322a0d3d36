version: 1
profiles:
  azure-npm:
    title: Azure Network Policy Manager
    source: "Azure/azure-container-networking: npm/npm.go, npm/cmd/start.go"
    method: read
    releases: [1.5.45, 1.8.12]
    images: [azure-npm]
    unless: {word: [daemon, debug]}
    watches:
      - resources: [pods, namespaces, networkpolicies.networking.k8s.io]

  azure-cns:
    title: Azure Container Networking Service
    source: "Azure/azure-container-networking: cns/service/main.go, cns/configuration"
    method: read
    releases: [1.5.45, 1.8.12]
    images: [azure-cns]
    when: {mode: CRD}
    config: file
    settings:
      file: {flags: [config-path], env: [CNS_CONFIGURATION_PATH], fallback: cns_config.json}
      mode: {key: [ChannelMode]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node at start}
    watches:
      - {resources: [nodenetworkconfigs.acn.azure.com], scope: kube-system, name: $any, why: its node's addresses}
