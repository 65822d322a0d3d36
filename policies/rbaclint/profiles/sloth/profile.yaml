version: 1
profiles:
  sloth:
    title: Sloth
    source: "slok/sloth: cmd/sloth/commands/k8scontroller.go"
    method: read
    releases: [0.12.0, 0.16.0]
    images: [slok/sloth]
    daemon: [sloth]
    when: {word: kubernetes-controller}
    unless: {word: [fake, --mode=fake, --kube-local]}
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
    watches:
      - resources: [prometheusservicelevels.sloth.slok.dev]
