version: 1
profiles:
  llmkube:
    title: LLMKube
    source: "defilantech/LLMKube: cmd/main.go, internal/controller"
    method: read
    releases: [0.2.0, 0.9.19]
    images: [llmkube-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
      role: {flags: [federation-role], fallback: hub}
    election:
      - {name: 882d6afe.llmkube.dev, when: {elect: true}}
    watches:
      - resources: [models.inference.llmkube.dev, inferenceservices.inference.llmkube.dev, deployments.apps, services]
      - {resources: [pods], since: 0.4.9}
      - {resources: [horizontalpodautoscalers.autoscaling], since: 0.6.0}
      - {resources: [modelrouters.inference.llmkube.dev, configmaps], since: 0.7.8}
      - {resources: [endpoints], since: 0.7.9, before: 0.8.7}
      - {resources: [endpointslices.discovery.k8s.io], since: 0.8.7}
      - {resources: [gpuquotas.inference.llmkube.dev, loraadapters.inference.llmkube.dev], since: 0.9.6}
      - {resources: [federatedclusters.federation.llmkube.dev], since: 0.9.11, when: {role: hub}}
      - {resources: [modelpools.inference.llmkube.dev], since: 0.9.16}

  llmkube-foreman:
    title: LLMKube Foreman
    source: "defilantech/LLMKube: cmd/foreman-operator, internal/foreman/controller"
    method: read
    releases: [0.8.0, 0.9.19]
    images: [llmkube-foreman-operator]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: foreman-operator.llmkube.dev, when: {elect: true}}
    watches:
      - resources:
          [agents.foreman.llmkube.dev, agentictasks.foreman.llmkube.dev, fleetnodes.foreman.llmkube.dev,
           workloads.foreman.llmkube.dev]
      - {resources: [agentreleases.foreman.llmkube.dev], since: 0.8.5}
