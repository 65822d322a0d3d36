version: 1
profiles:
  bitwarden-operator:
    title: Bitwarden Secrets Manager operator
    source: "bitwarden/sm-kubernetes: cmd/main.go, internal/controller"
    method: read
    releases: [1.0.0, 2.0.0]
    images: [bitwarden/sm-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 479cde60.bitwarden.com, when: {elect: true}}
    watches:
      - resources: [bitwardensecrets.k8s.bitwarden.com]
