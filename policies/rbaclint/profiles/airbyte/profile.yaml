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

  airbyte-bootloader:
    title: Airbyte bootloader
    source: "airbytehq/airbyte-platform: airbyte-bootloader"
    method: read
    releases: [2.0.0]
    images: [airbyte/bootloader]
    since: 1.6.0
    when: {creates: true}
    settings:
      creates: {env: [AB_AUTH_SECRET_CREATION_ENABLED], switch: true, fallback: "true"}
      secret: {env: [AB_KUBERNETES_SECRET_NAME], fallback: airbyte-auth-secrets}
    needs:
      - {verbs: [get], resources: [secrets], name: $secret, why: its credentials}
      - {verbs: [update], resources: [secrets], name: $secret, level: likely, why: its credentials}
      - {verbs: [create], resources: [secrets], level: likely, why: its credentials}

  airbyte-server:
    title: Airbyte server
    source: "airbytehq/airbyte-platform: airbyte-commons-server (DiagnosticToolHandler)"
    method: read
    releases: [2.0.0]
    images: [airbyte/server]
    since: 2.0.0
    needs:
      - {verbs: [list], resources: [pods], level: optional, why: its diagnostic report}

  # Earlier workers start pods themselves.
  airbyte-services:
    title: Airbyte
    source: "airbytehq/airbyte-platform: airbyte-cron, airbyte-workers, airbyte-workload-api-server, airbyte-db"
    method: read
    releases: [2.0.0]
    images: [airbyte/cron, airbyte/worker, airbyte/workload-api-server, airbyte/db]
    since: 2.0.0
    no_requests: true
