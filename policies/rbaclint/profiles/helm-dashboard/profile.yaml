version: 1
profiles:
  helm-dashboard:
    title: Helm Dashboard
    source: "komodorio/helm-dashboard: main.go, pkg/dashboard/objects"
    method: read
    releases: [2.0.3, 2.1.3]
    images: [komodorio/helm-dashboard]
    settings:
      scope: {flags: [namespace, "n"], fallback: $cluster, narrow: "pass --namespace=%s"}
      store: {env: [HELM_DRIVER], fallback: secret}
    needs:
      - {verbs: [list], resources: [secrets], scope: $scope, when: {store: [secret, secrets]}, level: likely, why: reading releases}
