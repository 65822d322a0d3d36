version: 1
profiles:
  bank-vaults-operator:
    title: Bank-Vaults operator
    source: "bank-vaults/vault-operator: cmd/main.go, pkg/controller"
    method: read
    releases: [1.22.0, 1.24.0]
    images: [bank-vaults/vault-operator]
    daemon: [vault-operator]
    settings:
      scope: {env: [OPERATOR_NAMESPACE, WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    election:
      - name: vault-operator-lock
    watches:
      - resources: [vaults.vault.banzaicloud.com]
