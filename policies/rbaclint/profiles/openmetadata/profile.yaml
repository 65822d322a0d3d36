version: 1
profiles:
  # Of several namespaces it serves only the first.
  omjob-operator:
    title: OpenMetadata's job operator
    source: "open-metadata/OpenMetadata 19014b8: openmetadata-k8s-operator (OMJobOperatorApplication); 05fbbad: its PodManager"
    method: read
    images: [omjob-operator]
    settings:
      scope: {env: [WATCH_NAMESPACES], all: ALL, fallback: $cluster, narrow: "set WATCH_NAMESPACES to %s"}
    watches:
      - {resources: [omjobs.pipelines.openmetadata.org, cronomjobs.pipelines.openmetadata.org], level: likely}
    needs:
      - {verbs: [create, list], resources: [pods], scope: $anywhere, level: likely, why: running ingestion jobs}
