version: 1
profiles:
  kubernetes-dashboard:
    title: Kubernetes Dashboard
    source: "kubernetes/dashboard: src/app/backend/client/csrf, src/app/backend/sync"
    method: read
    releases: [2.7.0]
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
    releases: [1.2.2]
    images: [kubernetesui/metrics-scraper, dashboard-metrics-scraper]
    settings:
      scope: {flags: [namespaces, namespace], env: [POD_NAMESPACE], repeats: true, fallback: $cluster}
    needs:
      - {verbs: [list], resources: [pods.metrics.k8s.io], scope: $scope, level: likely, why: reading usage}
      - {verbs: [list], resources: [nodes.metrics.k8s.io], when: {scope: $cluster}, level: likely, why: reading usage}
