version: 1
profiles:
  config-syncer:
    title: Config Syncer
    source: "kubeops/config-syncer: pkg/operator, pkg/cmds"
    method: read
    releases: [0.12.0, 0.13.2]
    images: [appscode/kubed, appscode/config-syncer]
    when: {word: run}
    settings:
      scope: {flags: [config-source-namespace], fallback: $cluster}
    watches:
      - resources: [configmaps, secrets, namespaces]
