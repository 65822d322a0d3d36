version: 1
profiles:
  kubernetes-dashboard:
    title: Kubernetes Dashboard
    source: "kubernetes/dashboard: src/app/backend/client/csrf, src/app/backend/sync"
    method: read
    releases: [2.4.0, 2.7.0]
    images: [kubernetesui/dashboard]
    daemon: [dashboard]
    hidden_by: [remote]
    settings:
      home: {flags: [namespace], env: [POD_NAMESPACE], fallback: kube-system}
      remote: {flags: [apiserver-host]}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: kubernetes-dashboard-csrf, why: its CSRF key}
      - {verbs: [get, update], resources: [secrets], scope: $home, name: kubernetes-dashboard-key-holder, level: likely,
         why: its encryption key}

  dashboard-metrics-scraper:
    title: Dashboard metrics scraper
    source: "kubernetes/dashboard: modules/metrics-scraper"
    method: read
    releases: [1.1.1, 1.2.2]
    images: [kubernetesui/metrics-scraper, dashboard-metrics-scraper]
    settings:
      scope: {flags: [namespaces, namespace], env: [POD_NAMESPACE], repeats: true, fallback: $cluster}
    needs:
      - {verbs: [list], resources: [pods.metrics.k8s.io], scope: $scope, level: likely, why: reading usage}
      - {verbs: [list], resources: [nodes.metrics.k8s.io], when: {scope: $cluster}, level: likely, why: reading usage}

  dashboard-api:
    title: Kubernetes Dashboard API
    source: "kubernetes/dashboard: modules/api/pkg/integration/metric/sidecar"
    method: read
    releases: [1.7.0, 1.13.0]
    images: [kubernetesui/dashboard-api]
    when: {provider: sidecar, direct: false}
    hidden_by: [remote]
    settings:
      home: &home {flags: [namespace], env: [POD_NAMESPACE], fallback: kubernetes-dashboard}
      provider: {flags: [metrics-provider], fallback: sidecar}
      direct: {flags: [sidecar-host]}
      scraper: {flags: [metrics-scraper-service-name], fallback: kubernetes-dashboard-metrics-scraper}
      remote: {flags: [apiserver-host]}
    # All else is asked with its user's token.
    needs:
      - {verbs: [get], resources: [services/proxy], scope: $home, name: $scraper, level: optional, why: reading usage}

  dashboard-web:
    title: Kubernetes Dashboard web
    source: "kubernetes/dashboard: modules/web/pkg/settings"
    method: read
    releases: [1.4.0, 1.7.0]
    images: [kubernetesui/dashboard-web]
    settings:
      home: *home
      store: {flags: [settings-config-map-name], fallback: kubernetes-dashboard-settings}
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: $store, level: optional, why: its settings}

  kubernetes-dashboard-1:
    title: Kubernetes Dashboard
    source: "kubernetes/dashboard: src/app/backend/auth, src/app/backend/sync"
    method: read
    releases: [1.10.1]
    images: [kubernetes-dashboard-amd64, kubernetes-dashboard-arm64]
    since: 1.10.0
    before: 2.0.0-alpha
    hidden_by: [remote]
    settings:
      remote: {flags: [apiserver-host]}
    needs:
      - {verbs: [get, update], resources: [secrets], scope: kube-system, name: kubernetes-dashboard-key-holder, level: likely,
         why: its encryption key}
