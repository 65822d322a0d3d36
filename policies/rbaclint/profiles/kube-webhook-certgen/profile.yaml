version: 1
profiles:
  kube-webhook-certgen:
    title: kube-webhook-certgen
    source: 'kubernetes/ingress-nginx: images/kube-webhook-certgen'
    method: read
    releases: [1.0.0, 1.6.9]
    images: [kube-webhook-certgen]
    when: {secret: true, word: [create, patch]}
    settings:
      api: {flags: [apiservice-name]}
      hook: {flags: [webhook-name]}
      mutating: {flags: [patch-mutating], switch: true, fallback: "true"}
      namespace: {flags: [namespace]}
      secret: {flags: [secret-name]}
      validating: {flags: [patch-validating], switch: true, fallback: "true"}
    # Creating the Secret depends on whether it exists: see sources/components/kube-webhook-certgen.
    needs:
      - {verbs: [get], resources: [secrets], scope: $namespace, name: $secret, why: its certificate}
      - verbs: [get, update]
        resources: [validatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $hook
        when: {hook: true, validating: true, word: patch}
        why: setting the CA bundle
      - verbs: [get, update]
        resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $hook
        when: {hook: true, mutating: true, word: patch}
        why: setting the CA bundle
      - verbs: [get, update]
        resources: [apiservices.apiregistration.k8s.io]
        name: $api
        when: {api: true, word: patch}
        why: setting the CA bundle
