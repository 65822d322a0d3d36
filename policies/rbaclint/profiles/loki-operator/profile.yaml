version: 1
profiles:
  loki-operator:
    title: Loki Operator
    source: "grafana/loki: operator/internal/controller/loki"
    method: read
    releases: [0.6.0, 0.11.0]
    images: [grafana/loki-operator, openshift-logging/loki-operator]
    watches:
      - level: likely
        resources:
          [lokistacks.loki.grafana.com, configmaps, secrets, serviceaccounts, services, deployments.apps, statefulsets.apps,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io, clusterroles.rbac.authorization.k8s.io,
           clusterrolebindings.rbac.authorization.k8s.io]
