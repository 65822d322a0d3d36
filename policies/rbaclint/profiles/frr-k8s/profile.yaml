version: 1
profiles:
  frr-k8s:
    title: FRR-K8s
    source: "metallb/frr-k8s: cmd/frr-k8s-controller, internal/controller"
    method: read
    releases: &releases [0.0.25]
    images: [metallb/frr-k8s]
    daemon: [frr-k8s]
    settings: &settings
      home: {flags: [namespace], fallback: $own}
    watches:
      - resources: [nodes, frrnodestates.frrk8s.metallb.io]
        name: $any
      - {resources: [secrets, frrconfigurations.frrk8s.metallb.io], scope: $home}

  frr-k8s-status-cleaner:
    title: FRR-K8s status cleaner
    source: "metallb/frr-k8s: cmd/statuscleaner, internal/controller/nodestate_cleaner_controller.go"
    method: read
    releases: *releases
    images: [metallb/frr-k8s]
    when: {word: statuscleaner}
    settings: *settings
    watches:
      - resources: [frrnodestates.frrk8s.metallb.io]
      - {resources: [pods], scope: $home}
