version: 1
profiles:
  dex:
    title: Dex
    source: "dexidp/dex: storage/kubernetes/storage.go"
    method: read
    releases: [2.41.1, 2.45.1]
    images: [dexidp/dex, bitnami/dex, bitnamilegacy/dex]
    daemon: [dex, docker-entrypoint]
    when: {word: serve, store: kubernetes, local: true}
    config: file
    settings:
      # The file is an argument, and no flag.
      file: {fallback: "*.y*ml"}
      store: {key: [storage, type]}
      local: {key: [storage, config, inCluster]}
    needs:
      - {verbs: [list], resources: [connectors.dex.coreos.com], why: loading its connectors}
      - {verbs: [get], resources: [signingkeies.dex.coreos.com], name: $any, level: likely, why: its signing keys}
      - {verbs: [create], resources: [authrequests.dex.coreos.com, authcodes.dex.coreos.com], level: likely, why: storing a login}
      - {verbs: [list], resources: [authrequests.dex.coreos.com, authcodes.dex.coreos.com], level: likely,
         why: dropping expired logins}

  dex-with-database:
    title: Dex
    source: "dexidp/dex: cmd/dex/config.go"
    method: read
    releases: [2.45.1]
    images: [dexidp/dex, bitnami/dex, bitnamilegacy/dex]
    daemon: [dex, docker-entrypoint]
    when: {word: serve, store: [postgres, mysql, sqlite3, etcd, memory]}
    config: file
    settings:
      file: {fallback: "*.y*ml"}
      store: {key: [storage, type]}
    no_requests: true
