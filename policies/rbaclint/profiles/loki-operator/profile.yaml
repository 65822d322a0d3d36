version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  loki-operator:
    title: Loki Operator
    source: "grafana/loki 00b6549: operator/internal/controller/loki"
    method: read
    images: [grafana/loki-operator, openshift-logging/loki-operator]
    watches:
      - level: likely
        resources:
          [lokistacks.loki.grafana.com, configmaps, secrets, serviceaccounts, services, deployments.apps, statefulsets.apps,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io, clusterroles.rbac.authorization.k8s.io,
           clusterrolebindings.rbac.authorization.k8s.io]
