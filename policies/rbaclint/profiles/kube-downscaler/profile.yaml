version: 1
profiles:
  kube-downscaler:
    title: kube-downscaler
    source: "caas-team/py-kube-downscaler: kube_downscaler/cmd.py, kube_downscaler/scaler.py"
    method: read
    releases: [24.8.0, 26.4.0]
    images: [py-kube-downscaler]
    settings:
      scope: {flags: [namespace], env: [NAMESPACE], fallback: $cluster, narrow: pass --namespace=%s}
      kinds: {flags: [include-resources], env: [INCLUDE_RESOURCES], fallback: deployments}
    needs:
      - {verbs: [list], resources: [deployments.apps], scope: $scope, level: likely, when: {kinds: deployments},
         why: finding what to scale}
      - {verbs: [list], resources: [namespaces], level: likely, since: 26.1.0, when: {scope: $cluster},
         why: reading namespaces' schedules}

  kube-downscaler-original:
    title: Kubernetes Downscaler
    source: "hjacobs/kube-downscaler: kube_downscaler/cmd.py, kube_downscaler/scaler.py"
    method: read
    releases: [20.10.0]
    images: [hjacobs/kube-downscaler]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
    needs:
      - {verbs: [list], resources: [pods], scope: $scope, why: finding pods that force uptime}
