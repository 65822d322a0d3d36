version: 1
profiles:
  conjur-secrets-provider:
    title: CyberArk Secrets Provider
    source: "cyberark/secrets-provider-for-k8s: pkg/secrets"
    method: read
    releases: [1.4.6, 1.9.0]
    images: [secrets-provider-for-k8s]
    settings:
      destination: {env: [SECRETS_DESTINATION]}
      home: {env: [MY_POD_NAMESPACE], fallback: $own}
    needs:
      # An annotation on the pod overrides the variable.
      - verbs: [get, update]
        resources: [secrets]
        name: $any
        scope: $home
        when: {destination: k8s_secrets}
        level: likely
        why: filling in Secrets
