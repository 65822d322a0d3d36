version: 1
profiles:
  kubetail-dashboard:
    title: Kubetail dashboard
    source: "kubetail-org/kubetail: modules/dashboard, modules/shared/logs"
    method: read
    releases: [0.8.4, 0.17.0]
    images: [kubetail-dashboard]
    config: file
    settings:
      file: {flags: [config, c], fallback: /etc/kubetail/config.yaml}
      tokens: {text: '\bauth-mode: *["'']?token\b'}
    # With tokens, it asks as its user.
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], when: {tokens: true}, level: likely,
         why: checking who signs in}
      - {verbs: [list, watch], resources: [pods], scope: $anywhere, when: {tokens: false}, level: likely, why: finding logs}

  kubetail-cluster-api:
    title: Kubetail cluster API
    source: "kubetail-org/kubetail: modules/cluster-api/internal/app"
    method: read
    releases: [0.7.0, 0.8.0, 0.8.2]
    images: [kubetail-cluster-api]
    needs:
      - {verbs: [get], resources: [configmaps], scope: kube-system, name: extension-apiserver-authentication, since: 0.8.0,
         why: trusting the API server's proxy}

  kubetail-cluster-agent:
    title: Kubetail cluster agent
    source: "kubetail-org/kubetail: crates/cluster_agent/src/authorizer.rs"
    method: read
    releases: [0.6.0, 0.7.0, 0.7.1]
    images: [kubetail-cluster-agent]
    needs:
      - {verbs: [create], resources: [subjectaccessreviews.authorization.k8s.io], since: 0.7.0, level: likely,
         why: checking who reads logs}
