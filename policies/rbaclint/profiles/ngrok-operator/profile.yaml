version: 1
profiles:
  ngrok-operator:
    title: ngrok operator
    source: "ngrok/ngrok-operator: cmd/api-manager.go, internal/controller/ingress"
    method: read
    releases: &releases [0.18.0, 0.22.0]
    images: [ngrok/ngrok-operator]
    when: {word: api-manager}
    settings:
      scope: {flags: [ingress-watch-namespace], fallback: $cluster, narrow: pass --ingress-watch-namespace=%s}
      ingress: {flags: [enable-feature-ingress], switch: true, fallback: "true"}
      lock: {flags: [election-id]}
    election:
      - {name: $lock, when: {lock: true}}
    watches:
      - {resources: [ingresses.networking.k8s.io, domains.ingress.k8s.ngrok.com], when: {ingress: true}}

  ngrok-agent:
    title: ngrok agent manager
    source: "ngrok/ngrok-operator: cmd/agent-manager.go, internal/controller/agent"
    method: read
    releases: *releases
    images: [ngrok/ngrok-operator]
    when: {word: agent-manager}
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
    watches:
      - resources: [agentendpoints.ngrok.k8s.ngrok.com]
