version: 1
profiles:
  mc-router:
    title: mc-router
    source: "itzg/mc-router: server"
    method: read
    releases: [1.20.0, 1.33.0, 1.46.4]
    images: [mc-router]
    when: {inside: true}
    settings:
      inside: {switch: true, flags: [in-kube-cluster], env: [IN_KUBE_CLUSTER]}
      scope: {flags: [kube-namespace], env: [KUBE_NAMESPACE], fallback: $cluster, narrow: pass --kube-namespace=%s,
        since: 1.33.0}
      up: {switch: true, flags: [auto-scale-up], env: [AUTO_SCALE_UP]}
      down: {switch: true, flags: [auto-scale-down], env: [AUTO_SCALE_DOWN], since: 1.33.0}
    watches:
      - {resources: [services]}
      - {resources: [statefulsets.apps], when: {up: true}}
      - {resources: [statefulsets.apps], when: {down: true}}
