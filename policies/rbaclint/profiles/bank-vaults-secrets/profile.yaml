version: 1
profiles:
  vault-secrets-webhook:
    title: Bank-Vaults webhook
    source: "bank-vaults/vault-secrets-webhook: pkg/webhook"
    method: read
    releases: [1.21.4, 1.23.1]
    images: [vault-secrets-webhook]
    daemon: [vault-secrets-webhook]
    needs:
      - {verbs: [get], resources: [configmaps, secrets], scope: $anywhere, level: likely, why: reading a pod's variables}
      - {verbs: [get], resources: [serviceaccounts], scope: $anywhere, level: likely, why: finding a pod's pull secrets}
      - {verbs: [create], resources: [configmaps], scope: $anywhere, condition: when a pod asks for a Vault agent,
         why: that agent's configuration}

  vault-secrets-reloader:
    title: Bank-Vaults reloader
    source: "bank-vaults/vault-secrets-reloader: main.go"
    method: read
    releases: [0.3.2, 0.5.0]
    images: [vault-secrets-reloader]
    daemon: [vault-secrets-reloader]
    watches:
      - resources: [deployments.apps, daemonsets.apps, statefulsets.apps]

  bank-vaults:
    title: Bank-Vaults
    source: "bank-vaults/bank-vaults: cmd/bank-vaults, pkg/kv/k8s/k8s.go"
    method: read
    releases: [1.15.0, 1.33.1]
    images: [bank-vaults/bank-vaults, banzaicloud/bank-vaults]
    when: {word: [init, unseal, configure], mode: k8s, secret: true, home: true}
    settings:
      mode: {flags: [mode], env: [BANK_VAULTS_MODE], fallback: k8s}
      secret: {flags: [k8s-secret-name]}
      home: {flags: [k8s-secret-namespace]}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $secret, why: Vault's unseal keys and root token}
