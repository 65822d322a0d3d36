version: 1
profiles:
  # The Lease is named after the operator's ID.
  camel-k:
    title: Camel K operator
    source: "apache/camel-k: pkg/cmd/operator, pkg/controller"
    method: read
    releases: [2.5.0, 2.10.1]
    images: [camel-k]
    daemon: [kamel]
    when: {word: operator}
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-election], fallback: "true"}
    election:
      - {when: {elect: true}, level: likely}
    watches:
      - resources: [integrations.camel.apache.org, builds.camel.apache.org, camelcatalogs.camel.apache.org]
