version: 1
profiles:
  akv2k8s-injector:
    title: Azure Key Vault env injector
    source: "SparebankenVest/azure-key-vault-to-kubernetes: cmd/azure-keyvault-secrets-webhook"
    method: read
    releases: [1.5.0, 1.8.4]
    images: [azure-keyvault-webhook]
    when: {authenticates: true}
    settings:
      authenticates: {switch: true, env: [USE_AUTH_SERVICE], fallback: "true"}
    needs:
      - {verbs: [create], resources: [secrets], scope: $anywhere, level: likely, why: a pod's client certificate}
      - {verbs: [get], resources: [pods], scope: $anywhere, level: likely, why: checking the pod that asks for credentials}
