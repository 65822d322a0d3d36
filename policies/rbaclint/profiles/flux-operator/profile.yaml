version: 1
profiles:
  flux-operator:
    title: Flux Operator
    source: "controlplaneio-fluxcd/flux-operator: cmd/operator, internal/controller"
    method: read
    releases: [0.10.0, 0.58.1]
    images: [controlplaneio-fluxcd/flux-operator]
    daemon: [flux-operator]
    unless: {web: true}
    settings:
      web: {switch: true, flags: [web-server-only]}
      home: {env: [RUNTIME_NAMESPACE], fallback: $own}
    watches:
      - {resources: [resourcesets.fluxcd.controlplane.io, resourcesetinputproviders.fluxcd.controlplane.io], since: 0.14.0}
      - {resources: [fluxinstances.fluxcd.controlplane.io], scope: $home, name: flux}
