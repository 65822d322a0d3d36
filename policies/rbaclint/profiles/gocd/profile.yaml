version: 1
profiles:
  # The plugin is released apart from the image, and its cluster profiles say where agents run.
  gocd-server:
    title: GoCD server
    source: "gocd/kubernetes-elastic-agents 8128178: KubernetesAgentInstances, KubernetesInstanceFactory"
    method: read
    images: [gocd-server]
    when: {plugin: true}
    settings:
      plugin: {env: [GOCD_PLUGIN_INSTALL_kubernetes-elastic-agents]}
    needs:
      - verbs: [create, get, list, delete]
        resources: [pods]
        scope: $anywhere
        condition: it starts an agent in this cluster
        why: running agents
