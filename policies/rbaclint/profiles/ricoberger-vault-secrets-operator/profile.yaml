version: 1
profiles:
  ricoberger-vault-secrets-operator:
    title: Vault Secrets Operator (ricoberger)
    source: "ricoberger/vault-secrets-operator: cmd/main.go, internal/controller"
    method: read
    releases: [1.26.0, 1.28.0]
    images: [ricoberger/vault-secrets-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: vaultsecretsoperator.ricoberger.de, when: {elect: true}}
    watches:
      - resources: [vaultsecrets.ricoberger.de, secrets]
