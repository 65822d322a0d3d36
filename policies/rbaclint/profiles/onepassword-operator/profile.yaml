version: 1
profiles:
  onepassword-operator:
    title: 1Password Operator
    source: "1Password/onepassword-operator: cmd/main.go, internal/controller"
    method: read
    releases: [1.8.1, 1.12.0]
    images: [onepassword-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: c26807fd.onepassword.com, when: {elect: true}}
    watches:
      - resources: [onepassworditems.onepassword.com, deployments.apps]
