version: 1
profiles:
  kluctl:
    title: Kluctl controller
    source: "kluctl/kluctl: cmd/kluctl/commands/cmd_controller_run.go, pkg/controllers"
    method: read
    releases: [2.20.4, 2.28.2]
    images: [kluctl/kluctl]
    daemon: [kluctl]
    when: {word: controller}
    settings:
      scope: {flags: [namespace], env: [KLUCTL_NAMESPACE], fallback: $cluster, narrow: pass --namespace=%s}
      elect: {flags: [leader-elect], env: [KLUCTL_LEADER_ELECT], switch: true}
    election:
      - {name: 5ab5d0f9.kluctl.io, when: {elect: true}}
    watches:
      - resources: [kluctldeployments.gitops.kluctl.io]
