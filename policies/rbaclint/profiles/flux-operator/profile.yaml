version: 1
profiles:
  flux-operator:
    title: Flux Operator
    source: "controlplaneio-fluxcd/flux-operator: cmd/operator, internal/controller"
    method: read
    releases: [0.10.0, 0.49.0, 0.58.1]
    images: [controlplaneio-fluxcd/flux-operator]
    daemon: [flux-operator]
    unless: {web: true}
    settings:
      web: {switch: true, flags: [web-server-only]}
      asked: {switch: true, flags: [enable-leader-election]}
      elect: {switch: true, flags: [enable-leader-election], fallback: "true"}
    # The flag's default went back and forth in earlier releases.
    election:
      - {name: flux-operator, when: {asked: true}, before: 0.49.0}
      - {name: flux-operator, when: {elect: true}, since: 0.49.0}
    watches:
      - {resources: [resourcesets.fluxcd.controlplane.io, resourcesetinputproviders.fluxcd.controlplane.io], since: 0.14.0}
      - {resources: [namespaces]}
      - {resources: [configmaps, secrets], since: 0.26.0}
      # Its namespace is only in the field selector, so the request is cluster-wide.
      - {resources: [fluxinstances.fluxcd.controlplane.io, fluxreports.fluxcd.controlplane.io], name: flux}

  flux-operator-wait:
    title: Flux Operator's wait command
    source: "controlplaneio-fluxcd/flux-operator: cmd/cli"
    method: read
    releases: [0.25.0, 0.58.1]
    images: [flux-operator-cli]
    when: {word: wait}
    settings:
      home: {flags: [namespace, "n"], fallback: $own}
    needs:
      - verbs: [get]
        resources: [fluxinstances.fluxcd.controlplane.io]
        scope: $home
        name: $any
        when: {word: instance}
        why: waiting for the instance
