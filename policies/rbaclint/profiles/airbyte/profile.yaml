version: 1
profiles:
  airbyte-workload-launcher:
    title: Airbyte workload launcher
    source: "airbytehq/airbyte-platform: airbyte-workload-launcher"
    method: read
    releases: [0.63.14, 2.0.0]
    images: [airbyte/workload-launcher]
    settings:
      scope: {env: [JOB_KUBE_NAMESPACE], fallback: $anywhere}
    needs:
      - verbs: [create, patch, list, watch, delete]
        resources: [pods]
        scope: $scope
        level: likely
        why: running a sync
