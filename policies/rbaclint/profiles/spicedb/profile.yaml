version: 1
profiles:
  # The address names the Service and its namespace.
  spicedb-dispatch:
    title: SpiceDB
    source: "authzed/spicedb: cmd/spicedb/main.go, pkg/cmd/serve.go; sercand/kuberesolver 5.1.1"
    method: read
    releases: [1.30.0, 1.56.0]
    images: [authzed/spicedb]
    when: {resolver: true}
    settings:
      resolver: &resolver {flags: [dispatch-upstream-addr], env: [SPICEDB_DISPATCH_UPSTREAM_ADDR], matching: "^kubernetes://"}
    needs:
      - {verbs: [watch], resources: [endpoints], name: $any, scope: $anywhere, level: likely, why: finding its peers}

  spicedb:
    title: SpiceDB
    source: "authzed/spicedb 96ab966: go.mod, cmd/spicedb/main.go"
    method: read
    images: [authzed/spicedb]
    unless: {dispatch: true, secondary: true}
    settings:
      # An address that only run time fills may name the resolver too.
      dispatch: {<<: *resolver, matching: '^kubernetes://|\$'}
      secondary: {flags: [experimental-dispatch-secondary-upstream-addrs], matching: "kubernetes://"}
    no_requests: true
