version: 1
profiles:
  kube-rbac-proxy:
    title: kube-rbac-proxy
    source: 'brancz/kube-rbac-proxy v0.19.0: cmd'
    method: read
    images: [kube-rbac-proxy, ose-kube-rbac-proxy]
    daemon: [kube-rbac-proxy]
    settings:
      file: {flags: [config-file]}
      oidc: {flags: [oidc-issuer]}
    # The file may authorize callers statically.
    needs:
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io]
        unless: {oidc: true}
        why: checking callers
      - verbs: [create]
        resources: [subjectaccessreviews.authorization.k8s.io]
        unless: {file: true}
        why: checking callers
      - verbs: [create]
        resources: [subjectaccessreviews.authorization.k8s.io]
        level: likely
        when: {file: true}
        why: checking callers
