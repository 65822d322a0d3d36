version: 1
profiles:
  akv2k8s:
    title: Azure Key Vault controller
    source: "SparebankenVest/azure-key-vault-to-kubernetes: cmd/azure-keyvault-controller"
    method: read
    releases: [1.5.0, 1.8.0]
    images: [azure-keyvault-controller]
    settings:
      everywhere: {switch: true, flags: [watch-all-namespaces], fallback: "true"}
      scope:
        env: [RUNTIME_NAMESPACE]
        fallback: $cluster
        cluster_unless: {everywhere: false}
        narrow: "pass --watch-all-namespaces=false and set RUNTIME_NAMESPACE to %s"
    watches:
      - resources: [azurekeyvaultsecrets.spv.no, secrets, configmaps]
