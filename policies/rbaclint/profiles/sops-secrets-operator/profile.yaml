version: 1
profiles:
  sops-secrets-operator:
    title: SOPS Secrets Operator
    source: "isindir/sops-secrets-operator: cmd/main.go, internal/controllers"
    method: read
    releases: [0.17.0, 0.21.1]
    images: [sops-secrets-operator]
    daemon: [manager]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: ca57d051.github.com, when: {elect: true}}
    watches:
      - resources: [sopssecrets.isindir.github.com, secrets]
