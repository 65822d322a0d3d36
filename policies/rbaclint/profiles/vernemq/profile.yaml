version: 1
profiles:
  vernemq:
    title: VerneMQ
    source: "vernemq/docker-vernemq: bin/vernemq.sh"
    method: read
    releases: [1.13.0, 2.0.1]
    images: [vernemq, docker-vernemq]
    daemon: [start_vernemq]
    when: {discovery: true}
    settings:
      discovery: {env: [DOCKER_VERNEMQ_DISCOVERY_KUBERNETES]}
      scope: {env: [DOCKER_VERNEMQ_KUBERNETES_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [list], resources: [pods], scope: $scope, why: finding its peers}
      - verbs: [get]
        resources: [pods, statefulsets.apps]
        scope: $scope
        name: $any
        level: likely
        why: telling a restart from a scale-down
