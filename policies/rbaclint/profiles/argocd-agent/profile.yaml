version: 1
profiles:
  argocd-agent-principal:
    title: Argo CD agent's principal
    source: "argoproj-labs/argocd-agent: cmd/argocd-agent, principal/server.go"
    method: read
    releases: [0.5.5, 0.9.0]
    images: [argocd-agent]
    when: {word: principal}
    settings:
      home: {flags: [namespace], env: [ARGOCD_PRINCIPAL_NAMESPACE], fallback: $own}
    watches:
      - {resources: [applications.argoproj.io, namespaces], scope: $cluster}
      - {resources: [appprojects.argoproj.io, secrets], scope: $home}
      - {resources: [configmaps], scope: $home, since: 0.8.0, level: likely}

  argocd-agent:
    title: Argo CD agent
    source: "argoproj-labs/argocd-agent: cmd/argocd-agent, agent/agent.go"
    method: read
    releases: [0.5.5, 0.9.0]
    images: [argocd-agent]
    when: {word: agent}
    settings:
      scope: {flags: [namespace], env: [ARGOCD_AGENT_NAMESPACE], fallback: argocd}
      mapped: {flags: [destination-based-mapping], env: [ARGOCD_AGENT_DESTINATION_BASED_MAPPING], switch: true}
    watches:
      - resources: [applications.argoproj.io, appprojects.argoproj.io, secrets]
      - {resources: [applications.argoproj.io], scope: $cluster, when: {mapped: true}, since: 0.7.0}
      - {resources: [configmaps], since: 0.8.0, level: likely}
