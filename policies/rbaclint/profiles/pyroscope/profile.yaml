version: 1
profiles:
  # A metastore address that begins with kubernetes:/// makes it watch Endpoints.
  pyroscope:
    title: Pyroscope
    source: &source "grafana/pyroscope 3fe6a45: pkg/metastore/discovery, pkg/pyroscope/pyroscope.go"
    method: read
    images: &images [grafana/pyroscope, bitnami/grafana-pyroscope, bitnamilegacy/grafana-pyroscope]
    when: {seen: true, address: false, resolver: false}
    config: file
    settings:
      file: {flags: [config.file]}
      seen: {text: "^"}
      resolver: {text: "kubernetes:///"}
      address: {flags: [metastore.address], matching: '^kubernetes:///|\$'}
    no_requests: true

  pyroscope-without-metastore:
    title: Pyroscope
    source: *source
    method: read
    images: *images
    when:
      target: [distributor, ingester, querier, compactor, query-backend, query-scheduler, tenant-settings, ad-hoc-profiles]
    unless: {target: [all, metastore, segment-writer, compaction-worker, query-frontend, store-gateway, admin]}
    settings:
      target: {flags: [target]}
    no_requests: true

  pyroscope-metastore:
    title: Pyroscope
    source: *source
    method: read
    releases: [2.0.0, 2.2.1]
    images: *images
    since: 2.0.0
    when: {resolver: true, target: [all, metastore, segment-writer, compaction-worker, query-frontend, admin]}
    unless: {storage: v1}
    settings:
      resolver: {flags: [metastore.address], matching: "^kubernetes:///"}
      target: {flags: [target], fallback: all}
      storage: {flags: [architecture.storage]}
    needs:
      - {verbs: [watch], resources: [endpoints], name: $any, scope: $anywhere, level: likely, why: finding the metastore}
