version: 1
profiles:
  grafana-operator:
    title: Grafana Operator
    source: "grafana/grafana-operator: main.go, controllers"
    method: read
    releases: [5.9.0, 5.24.0]
    images: [grafana-operator]
    daemon: [grafana-operator, v5]
    since: 5.0.0
    hidden_by: [selector]
    settings:
      scope: {flags: [watch-namespace], env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      selector: {flags: [watch-namespace-selector], env: [WATCH_NAMESPACE_SELECTOR]}
    watches:
      - resources:
          [grafanas.grafana.integreatly.org, grafanadashboards.grafana.integreatly.org,
           grafanadatasources.grafana.integreatly.org, grafanafolders.grafana.integreatly.org, deployments.apps,
           configmaps]
      - {resources: [secrets, services, serviceaccounts, persistentvolumeclaims], since: 5.24.0}
