version: 1
profiles:
  vault-agent-injector:
    title: Vault Agent Injector
    source: "hashicorp/vault-k8s: subcommand/injector"
    method: read
    releases: [1.4.0, 1.7.6]
    images: [vault-k8s]
    daemon: [vault-k8s]
    when: {word: agent-inject}
    settings:
      hook: {flags: [tls-auto], env: [AGENT_INJECT_TLS_AUTO]}
      elect: {switch: true, flags: [use-leader-elector], env: [AGENT_INJECT_USE_LEADER_ELECTOR]}
      home: {env: [NAMESPACE], fallback: $own}
    watches:
      - {resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io], when: {hook: true}}
      - {resources: [secrets], scope: $home, when: {elect: true}}
    needs:
      - {verbs: [patch], resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io], name: $hook,
         when: {hook: true}, why: setting the CA bundle}

  vault-secrets-operator:
    title: Vault Secrets Operator
    source: "hashicorp/vault-secrets-operator: main.go, controllers"
    method: read
    releases: [0.7.0, 1.4.1]
    images: [hashicorp/vault-secrets-operator]
    daemon: [vault-secrets-operator]
    unless: {task: true}
    settings:
      task: {switch: true, flags: [uninstall]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
    election:
      - {name: b0d477c0.hashicorp.com, when: {elect: true}}
    watches:
      - resources:
          [vaultauths.secrets.hashicorp.com, vaultconnections.secrets.hashicorp.com,
           vaultstaticsecrets.secrets.hashicorp.com, vaultdynamicsecrets.secrets.hashicorp.com,
           vaultpkisecrets.secrets.hashicorp.com, secrettransformations.secrets.hashicorp.com, secrets,
           hcpauths.secrets.hashicorp.com, hcpvaultsecretsapps.secrets.hashicorp.com]
      - {resources: [vaultauthglobals.secrets.hashicorp.com], since: 0.8.0}

  vault:
    title: Vault
    source: "vault server, with Kubernetes service registration; 1.14.8 read in serviceregistration/kubernetes"
    method: recorded
    releases: [1.14.8, 2.0.1]
    images: [hashicorp/vault, hashicorp/vault-enterprise, bitnami/vault]
    when: {word: server, registers: true}
    config: file
    settings:
      # Its start-up script may copy the mounted file, so the flag is no guide.
      file: {fallback: "*.hcl"}
      registers: {text: '(?m)^\s*service_registration\s+"kubernetes"'}
      home: {env: [VAULT_K8S_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get, patch], resources: [pods], scope: $home, name: $any, why: labelling its pod with its state}

  vault-csi-provider:
    title: Vault CSI provider
    source: "hashicorp/vault-csi-provider: internal"
    method: read
    releases: [1.4.3, 1.7.4]
    images: [vault-csi-provider]
    daemon: [vault-csi-provider]
    needs:
      - {verbs: [get], resources: [secrets], name: $any, level: optional, since: 1.3.0, why: its HMAC key}

  vault-secrets-operator-crds:
    title: Vault Secrets Operator's upgrade job
    source: "hashicorp/vault-secrets-operator: main.go, utils/utils.go"
    method: read
    releases: [0.8.1, 1.4.1]
    images: [hashicorp/vault-secrets-operator]
    when: {word: upgrade-crds}
    needs:
      - {verbs: [get], resources: [customresourcedefinitions.apiextensions.k8s.io], name: $any, why: upgrading its CRDs}
      - {verbs: [patch], resources: [customresourcedefinitions.apiextensions.k8s.io], name: $any, level: likely, why: upgrading its CRDs}
