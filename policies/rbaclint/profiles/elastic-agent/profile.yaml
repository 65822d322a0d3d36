version: 1
profiles:
  elastic-agent:
    title: Elastic Agent
    source: "elastic/elastic-agent: internal/pkg/composable/providers/kubernetes and kubernetesleaderelection"
    method: read
    releases: [8.17.1, 9.5.2]
    images: &images [elastic-agent, elastic-agent-complete, elastic-agent-wolfi, elastic-agent-slim, elastic-agent-ubi]
    daemon: [elastic-agent, docker-entrypoint]
    when: {file: true, fleet: false, collector: false}
    unless: {word: otel}
    config: file
    hidden_by: [partial]
    settings:
      file: {flags: [c]}
      fleet: &fleet {env: [FLEET_ENROLL]}
      collector: {env: [ELASTIC_AGENT_OTEL]}
      partial: {text: '(?m)^\s*kube_config: *["'']?[\w$/]'}
      provider: {key: [providers, kubernetes, enabled], fallback: "true"}
      flat_provider: {text: '(?m)^\s*(providers\.)?kubernetes\.(enabled: *false|namespace:|resources)'}
      dotted: {text: '(?m)^providers\.kubernetes:\n( .*\n|\n)*? +(namespace:|resources:|enabled: *false)'}
      kept: {key: [providers, kubernetes, namespace]}
      chosen: {key: [providers, kubernetes, resources]}
      chosen_pods: {key: [providers, kubernetes, resources, pod, enabled]}
      discovers: {text: '\$\{kubernetes\.(pod|container|hints)\b'}
      elect: {key: [providers, kubernetes_leaderelection, enabled], fallback: "true"}
      flat_elect: {text: 'kubernetes_leaderelection\.\w+:|(?m)^providers\.kubernetes_leaderelection:'}
      leads: {text: '\$\{kubernetes_leaderelection\.leader\}'}
      lock: {key: [providers, kubernetes_leaderelection, leader_lease], fallback: elastic-agent-cluster-leader}
    # From 8.18 a provider starts only where an input names one of its variables. One that is refused logs it.
    election:
      - {name: $lock, when: {leads: true, elect: true, flat_elect: false}, level: likely}
    watches:
      - resources: [pods, nodes]
        when: {discovers: true, provider: true, flat_provider: false, dotted: false, kept: false, chosen: false}
        level: likely
        why: its kubernetes provider
      - resources: [pods]
        when: {discovers: true, provider: true, kept: false, chosen_pods: true}
        level: likely
        why: its kubernetes provider

  # Fleet sends its policy at run time. The mounted logs show that it is to find pods.
  elastic-agent-managed:
    title: Elastic Agent under Fleet
    source: "elastic/elastic-agent: internal/pkg/agent/cmd, internal/pkg/composable/providers/kubernetes"
    method: read
    releases: [8.17.1, 9.5.2]
    images: *images
    daemon: [elastic-agent, docker-entrypoint]
    when: {fleet: true, server: false, logs: true}
    settings:
      fleet: *fleet
      server: {env: [FLEET_SERVER_ENABLE]}
      logs: {mount: '^/var/log(/containers|/pods)?/?$'}
    watches:
      - resources: [pods, nodes]
        condition: where its policy collects the logs of containers
        why: its kubernetes provider
