version: 1
profiles:
  onepassword-injector:
    title: 1Password secrets injector
    source: "1Password/kubernetes-secrets-injector: cmd, pkg/webhook"
    method: read
    releases: [1.0.1, 1.0.2]
    images: [1password/kubernetes-secrets-injector]
    needs:
      - verbs: [get]
        resources: &hooks [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: secrets-injector-webhook-config
        why: registering its webhook
      - {verbs: [update], resources: *hooks, name: secrets-injector-webhook-config, level: likely,
         why: renewing its certificate}
      - {verbs: [create], resources: *hooks, level: likely, why: registering its webhook}
