version: 1
profiles:
  # A pipeline or a policy may choose another namespace than the default.
  drone-runner-kube:
    title: Drone's Kubernetes runner
    source: "drone-runners/drone-runner-kube 1.0.0-rc.3 and 018c416: engine, command/daemon"
    method: read
    images: [drone-runner-kube]
    daemon: [drone-runner-kube]
    settings:
      scope: {env: [DRONE_NAMESPACE_DEFAULT], fallback: $anywhere}
    needs:
      - verbs: [create, get, list, watch, update, delete]
        resources: [pods]
        scope: $scope
        level: likely
        why: running a pipeline
      - {verbs: [create, delete], resources: [secrets], scope: $scope, level: likely, why: a pipeline's secrets}
      - {verbs: [get], resources: [pods/log], scope: $scope, level: likely, why: a step's log}

  drone-kubernetes-secrets:
    title: Drone's Kubernetes secrets extension
    source: "drone/drone-kubernetes-secrets e0cacbf: cmd/drone-kubernetes-secrets, plugin"
    method: read
    images: [drone/kubernetes-secrets]
    daemon: [drone-kubernetes-secrets]
    hidden_by: [elsewhere]
    settings:
      scope: {env: [KUBERNETES_NAMESPACE], fallback: $anywhere}
      elsewhere: {env: [KUBERNETES_CONFIG]}
    needs:
      - verbs: [get]
        resources: [secrets]
        scope: $scope
        name: $any
        level: likely
        why: serving a pipeline's secrets
