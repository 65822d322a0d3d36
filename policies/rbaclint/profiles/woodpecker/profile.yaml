version: 1
profiles:
  woodpecker-agent:
    title: Woodpecker agent
    source: "woodpecker-ci/woodpecker: pipeline/backend/kubernetes"
    method: read
    releases: [3.0.1, 3.17.0]
    images: [woodpecker-agent]
    daemon: [woodpecker-agent]
    when: {backend: kubernetes, spread: false}
    settings:
      backend: {env: [WOODPECKER_BACKEND]}
      spread: {env: [WOODPECKER_BACKEND_K8S_NAMESPACE_PER_ORGANIZATION]}
      scope: {flags: [backend-k8s-namespace], env: [WOODPECKER_BACKEND_K8S_NAMESPACE], fallback: woodpecker}
    needs:
      - {verbs: [create, get, list, watch], resources: [pods], scope: $scope, why: running a step}
      - verbs: [create, delete]
        resources: [persistentvolumeclaims]
        scope: $scope
        level: likely
        why: a workflow's volume
      - {verbs: [delete], resources: [pods], scope: $scope, level: likely, why: ending a step}
      - {verbs: [get], resources: [pods/log], scope: $scope, level: likely, why: a step's log}
