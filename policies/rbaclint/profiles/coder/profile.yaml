version: 1
profiles:
  coder-logstream-kube:
    title: Coder's log streamer
    source: "coder/coder-logstream-kube: main.go, logger.go"
    method: read
    releases: [0.0.11, 0.0.15]
    images: [coder-logstream-kube]
    daemon: [coder-logstream-kube]
    settings:
      scope:
        flags: [namespaces, namespace, "n"]
        env: [CODER_NAMESPACES, CODER_NAMESPACE]
        fallback: $cluster
        narrow: "set CODER_NAMESPACES to %s"
    watches:
      - resources: [pods, events]
      - {resources: [replicasets.apps], since: 0.0.11}
