version: 1
profiles:
  frr-k8s:
    title: FRR-K8s
    source: "metallb/frr-k8s: cmd/frr-k8s-controller, internal/controller"
    method: read
    releases: [0.0.14, 0.0.25]
    images: [metallb/frr-k8s]
    daemon: [frr-k8s]
    unless: {webhook: onlywebhook}
    settings:
      home: &home {flags: [namespace], fallback: $own}
      webhook: {flags: [webhook-mode]}
    watches:
      - resources: [nodes, frrnodestates.frrk8s.metallb.io]
        name: $any
      - {resources: [secrets], scope: $home}
      - {resources: [frrconfigurations.frrk8s.metallb.io], scope: $home, since: 0.0.19, long_standing: true}
      - {resources: [frrconfigurations.frrk8s.metallb.io], before: 0.0.19}

  frr-k8s-status-cleaner:
    title: FRR-K8s status cleaner
    source: "metallb/frr-k8s: cmd/statuscleaner, internal/controller/nodestate_cleaner_controller.go"
    method: read
    releases: [0.0.21, 0.0.25]
    images: [metallb/frr-k8s]
    when: {word: statuscleaner}
    settings: {home: *home}
    watches:
      - resources: [frrnodestates.frrk8s.metallb.io]
      - {resources: [pods], scope: $home}
