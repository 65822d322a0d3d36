version: 1
profiles:
  flux-v1:
    title: Flux 1
    source: "fluxcd/flux: cmd/fluxd, pkg/cluster/kubernetes"
    method: read
    releases: [1.21.2, 1.25.4]
    images: [fluxcd/flux]
    daemon: [fluxd]
    # The chart's kubeconfig only names a default namespace.
    when: {kubeconfig: /root/.kubectl/config}
    settings:
      kubeconfig: {flags: [kube-config], env: [KUBECONFIG], fallback: /root/.kubectl/config}
      allowed: {flags: [k8s-allow-namespace, k8s-namespace-whitelist], repeats: true, fallback: $cluster}
    needs:
      - verbs: [list]
        resources: [deployments.apps, daemonsets.apps, statefulsets.apps, cronjobs.batch]
        scope: $allowed
        level: likely
        why: finding the workloads and their images

  flux-helm-operator:
    title: Flux Helm Operator
    source: "fluxcd/helm-operator: cmd/helm-operator, pkg/status"
    method: read
    releases: [1.2.0, 1.4.4]
    images: [fluxcd/helm-operator]
    daemon: [helm-operator]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
      scope: {flags: [allow-namespace], fallback: $cluster, narrow: pass --allow-namespace=%s}
    watches:
      - resources: [helmreleases.helm.fluxcd.io]
    needs:
      - {verbs: [update], resources: [helmreleases.helm.fluxcd.io/status], scope: $scope, level: likely,
         why: reporting on releases}
