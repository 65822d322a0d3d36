version: 1
profiles:
  # The Lease is named after the cluster.
  redpanda-sidecar:
    title: Redpanda's sidecar
    source: "redpanda-data/redpanda-operator: operator/cmd/sidecar"
    method: read
    releases: [25.1.3, 26.2.2]
    images: [redpandadata/redpanda-operator]
    when: {word: sidecar}
    settings:
      home: {flags: [redpanda-cluster-namespace], fallback: $own}
    election:
      - {scope: $home, level: likely}
