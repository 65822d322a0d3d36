version: 1
profiles:
  infisical-operator:
    title: Infisical operator
    source: "Infisical/kubernetes-operator 8a8a6c7: cmd/main.go, internal/controller"
    method: read
    releases: [0.10.4, 0.11.5]
    images: [infisical/kubernetes-operator]
    daemon: [manager]
    settings:
      # Before 0.10.21 the flag is --namespace.
      scope: {flags: [namespaces, namespace], fallback: $cluster, narrow: "pass --namespaces=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: cf2b8c44.infisical.com, when: {elect: true}}
    watches:
      - resources:
          [infisicalsecrets.secrets.infisical.com, infisicalpushsecrets.secrets.infisical.com,
           infisicaldynamicsecrets.secrets.infisical.com]
