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
      - {resources: [grafanaalertrulegroups.grafana.integreatly.org], since: 5.7.0}
      - {resources: [grafanacontactpoints.grafana.integreatly.org], since: 5.9.0}
      - {resources: [grafananotificationpolicies.grafana.integreatly.org], since: 5.12.0}
      - {resources: [grafananotificationtemplates.grafana.integreatly.org], since: 5.16.0}
      - resources:
          [grafanalibrarypanels.grafana.integreatly.org, grafanamutetimings.grafana.integreatly.org,
           grafananotificationpolicyroutes.grafana.integreatly.org]
        since: 5.17.0
      - {resources: [grafanaserviceaccounts.grafana.integreatly.org, secrets], since: 5.20.0}
      - {resources: [services, serviceaccounts, persistentvolumeclaims, ingresses.networking.k8s.io], since: 5.21.0}
      - {resources: [grafanamanifests.grafana.integreatly.org], since: 5.22.0}
