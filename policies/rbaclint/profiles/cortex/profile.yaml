version: 1
profiles:
  # Only the address of its trace collector turns the resolver on.
  cortex-tracing:
    title: Cortex
    source: &source "cortexproject/cortex a8c6358: pkg/tracing/tracing.go; sercand/kuberesolver 5.1.1"
    method: read
    releases: [1.17.0, 1.21.1]
    images: &images [cortexproject/cortex]
    since: 1.17.0
    when: {resolver: true}
    settings:
      resolver: &resolver {flags: [tracing.otel.otlp-endpoint], matching: "^kubernetes://"}
    needs:
      - {verbs: [watch], resources: [endpoints], name: $any, scope: $anywhere, level: optional, why: finding its trace collector}

  cortex:
    title: Cortex
    source: *source
    method: read
    images: *images
    when: {seen: true, resolver: false, configured: false}
    config: file
    settings:
      file: {flags: [config.file]}
      seen: {text: "^"}
      configured: {text: "kubernetes://"}
      resolver: *resolver
    no_requests: true
