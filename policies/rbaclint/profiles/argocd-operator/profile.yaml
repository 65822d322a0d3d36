version: 1
profiles:
  argocd-operator:
    title: Argo CD Operator
    source: "argoproj-labs/argocd-operator: cmd/main.go, controllers/argocd"
    method: read
    releases: [0.11.0, 0.18.0]
    images: [argoprojlabs/argocd-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: b674928d.argoproj.io, when: {elect: true}}
    watches:
      - resources:
          [argocds.argoproj.io, configmaps, secrets, services, deployments.apps, statefulsets.apps,
           ingresses.networking.k8s.io, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
