version: 1
profiles:
  vllm-router:
    title: vLLM router
    source: "vllm-project/production-stack: src/vllm_router"
    method: read
    releases: [0.1.5, 0.1.12]
    images: [lmstack-router]
    when: {discovery: k8s}
    settings:
      discovery: {flags: [service-discovery]}
      by: {flags: [k8s-service-discovery-type], fallback: pod-ip}
      scope: {flags: [k8s-namespace], fallback: default}
    needs:
      - {verbs: [watch], resources: [pods], scope: $scope, when: {by: pod-ip}, why: finding model servers}
      - {verbs: [watch], resources: [services], scope: $scope, when: {by: service-name}, why: finding model servers}
      - verbs: [get]
        resources: [endpoints]
        scope: $scope
        level: likely
        when: {by: service-name}
        why: checking that a server is ready

  vllm-operator:
    title: vLLM Production Stack operator
    source: "vllm-project/production-stack: operator"
    method: read
    releases: [0.1.5, 0.1.12]
    images: [production-stack-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 4549d26f.vllm.ai, when: {elect: true}}
    watches:
      - resources:
          [vllmruntimes.production-stack.vllm.ai, vllmrouters.production-stack.vllm.ai,
           cacheservers.production-stack.vllm.ai, loraadapters.production-stack.vllm.ai, deployments.apps, services,
           configmaps, persistentvolumeclaims]
        level: likely
