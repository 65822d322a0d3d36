version: 1
profiles:
  helm-exporter:
    title: Helm exporter
    source: "sstarcher/helm-exporter: main.go"
    method: read
    releases: [1.2.16, 1.3.0]
    images: [sstarcher/helm-exporter]
    since: 1.1.0
    settings:
      scope: {flags: [namespaces], env: [NAMESPACES], fallback: $cluster, narrow: "pass -namespaces=%s"}
      store: {env: [HELM_DRIVER], fallback: secret}
    watches:
      - {resources: [namespaces], when: {scope: $cluster}}
    needs:
      - {verbs: [list], resources: [secrets], scope: $scope, when: {store: [secret, secrets]}, level: likely, why: reading releases}
