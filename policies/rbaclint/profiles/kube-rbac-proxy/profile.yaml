version: 1
profiles:
  kube-rbac-proxy:
    title: kube-rbac-proxy
    source: 'brancz/kube-rbac-proxy: cmd'
    method: read
    releases: [0.8.0, 0.21.0]
    images: [kube-rbac-proxy, ose-kube-rbac-proxy]
    daemon: [kube-rbac-proxy]
    settings:
      certificates: {flags: [client-ca-file]}
      file: {flags: [config-file]}
      oidc: {flags: [oidc-issuer]}
    # The file may authorize callers statically.
    needs:
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io]
        unless: {oidc: true, certificates: true}
        why: checking callers
      - verbs: [create]
        resources: [tokenreviews.authentication.k8s.io]
        when: {oidc: false, certificates: true}
        condition: a caller shows a token, and no certificate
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
