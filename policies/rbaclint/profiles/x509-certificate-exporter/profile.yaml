version: 1
profiles:
  x509-certificate-exporter:
    title: X.509 certificate exporter
    source: "enix/x509-certificate-exporter: cmd/x509-certificate-exporter, internal/kubernetes.go"
    method: read
    releases: [3.12.0, 3.18.1]
    images: [x509-certificate-exporter]
    before: 4.0.0
    when: {secrets: true}
    settings:
      secrets: {switch: true, flags: [watch-kube-secrets]}
      scope: {flags: [include-namespace], repeats: true, fallback: $cluster, narrow: "pass --include-namespace=%s"}
      chosen: {pattern: '^(include-namespace-label|exclude-namespace(-label)?)$'}
      keys: {flags: [configmap-keys, c], repeats: true}
    needs:
      - {verbs: [list], resources: [namespaces], when: {scope: $cluster}, why: finding namespaces}
      - {verbs: [list], resources: [secrets], scope: $scope, when: {chosen: false}, why: reading certificates}
      - {verbs: [list], resources: [secrets], scope: $anywhere, when: {chosen: true}, why: reading certificates}
      - {verbs: [list], resources: [configmaps], scope: $scope, when: {keys: true, chosen: false}, why: reading certificates}

  x509-certificate-exporter-configured:
    title: X.509 certificate exporter
    source: "enix/x509-certificate-exporter: cmd/x509-certificate-exporter, pkg/source/k8s"
    method: read
    releases: [4.0.0, 4.2.0]
    images: [x509-certificate-exporter]
    since: 4.0.0
    when: {file: true}
    config: file
    hidden_by: [remote]
    settings:
      file: {flags: [config, C]}
      remote: {text: '(?m)^[\s-]*kubeconfig: *["'']?[\w$/]'}
      api: {text: '\bkind: *["'']?kubernetes\b'}
      secrets: {text: '(?m)^[\s-]*secrets:'}
      kept: {text: '(?m)^[\s-]*namespaces:'}
    # It keeps to a namespace where its source includes just one.
    watches:
      - {resources: [secrets], when: {api: true, secrets: true, kept: false}, why: reading certificates}
      - {resources: [secrets], scope: $anywhere, when: {api: true, secrets: true, kept: true}, why: reading certificates}
