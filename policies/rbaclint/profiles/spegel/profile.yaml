version: 1
profiles:
  spegel:
    title: Spegel
    source: "spegel-org/spegel: main.go, pkg/routing/bootstrap.go"
    method: read
    releases: [0.0.27, 0.0.30]
    images: [spegel]
    daemon: [spegel]
    before: 0.1.0
    when: {word: registry, bootstrap: kubernetes}
    settings:
      bootstrap: {flags: [bootstrap-kind], env: [BOOTSTRAP_KIND]}
      lock: {flags: [leader-election-name], env: [LEADER_ELECTION_NAME], fallback: spegel-leader-election}
      home: {flags: [leader-election-namespace], env: [LEADER_ELECTION_NAMESPACE], fallback: spegel}
    election:
      - {name: $lock, scope: $home}

  spegel-without-election:
    title: Spegel
    source: "spegel-org/spegel: go.mod, main.go, pkg"
    method: read
    releases: [0.1.0, 0.7.4]
    images: [spegel]
    since: 0.1.0
    no_requests: true
