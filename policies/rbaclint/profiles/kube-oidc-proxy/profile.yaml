version: 1
profiles:
  kube-oidc-proxy:
    title: kube-oidc-proxy
    source: "TremoloSecurity/kube-oidc-proxy: cmd/app, pkg/proxy/handlers.go"
    method: read
    releases: [1.0.8, 1.0.11]
    images: [kube-oidc-proxy]
    daemon: [kube-oidc-proxy]
    settings:
      plain: {switch: true, flags: [disable-impersonation]}
      passes: {switch: true, flags: [token-passthrough]}
    needs:
      - {verbs: [impersonate], resources: [users, groups], scope: $cluster, name: $any, when: {plain: false}, why: acting as its users}
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], when: {passes: true}, level: likely,
         why: checking tokens of other issuers}
