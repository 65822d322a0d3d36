version: 1
profiles:
  kserve:
    title: KServe controller
    source: "kserve/kserve: cmd/manager, pkg/controller"
    method: read
    releases: [0.13.1, 0.20.0]
    images: [kserve-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
      home: {env: [POD_NAMESPACE], fallback: kserve}
    election:
      - {name: kserve-controller-manager-leader-lock, when: {elect: true}}
    watches:
      - resources:
          [inferenceservices.serving.kserve.io, inferencegraphs.serving.kserve.io, trainedmodels.serving.kserve.io,
           deployments.apps]
      - {resources: [services], since: 0.15.0}
      - {resources: [servingruntimes.serving.kserve.io], since: 0.16.0}
      - {resources: [pods], since: 0.17.0}
      - {resources: [clusterservingruntimes.serving.kserve.io], since: 0.16.0, before: 0.19.0}
      - {resources: [clusterservingruntimes.serving.kserve.io], since: 0.19.0, condition: where that CRD is installed}
      - resources: [ingresses.networking.k8s.io]
        since: 0.15.0
        condition: unless its configuration turns on the Gateway API
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: inferenceservice-config, why: its configuration}

  kserve-llm-controller:
    title: KServe LLM controller
    source: "kserve/kserve: cmd/llmisvc, pkg/controller/v1alpha2/llmisvc"
    method: read
    releases: [0.17.1, 0.20.0]
    images: [llmisvc-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: llminferenceservice-kserve-controller-manager, when: {elect: true}}
    watches:
      - resources:
          [llminferenceservices.serving.kserve.io, llminferenceserviceconfigs.serving.kserve.io, deployments.apps,
           services, secrets, configmaps, pods, ingresses.networking.k8s.io]
      - {resources: [horizontalpodautoscalers.autoscaling], since: 0.18.0}

  kserve-local-model-controller:
    title: KServe local model controller
    source: "kserve/kserve: cmd/localmodel, pkg/controller/v1alpha1/localmodel"
    method: read
    releases: [0.14.1, 0.20.0]
    images: [kserve-localmodel-controller]
    daemon: [manager]
    since: 0.14.1
    watches:
      - resources:
          [localmodelcaches.serving.kserve.io, localmodelnodes.serving.kserve.io, inferenceservices.serving.kserve.io,
           nodes, persistentvolumes, persistentvolumeclaims]
      - {resources: [localmodelnamespacecaches.serving.kserve.io], since: 0.20.0}

  kserve-local-model-agent:
    title: KServe local model agent
    source: "kserve/kserve: cmd/localmodelnode, pkg/controller/v1alpha1/localmodelnode"
    method: read
    releases: [0.14.1, 0.20.0]
    images: [kserve-localmodelnode-agent]
    daemon: [manager]
    watches:
      - resources: [localmodelnodes.serving.kserve.io, jobs.batch]

  modelmesh:
    title: ModelMesh controller
    source: "kserve/modelmesh-serving: main.go, controllers"
    method: read
    releases: [0.11.2, 0.12.0]
    images: [modelmesh-controller]
    daemon: [manager]
    settings:
      namespaced: {env: [NAMESPACE_SCOPE]}
      scope:
        env: [NAMESPACE]
        fallback: model-serving
        cluster_unless: {namespaced: true}
        narrow: "set NAMESPACE_SCOPE to true and NAMESPACE to %s"
    watches:
      - resources:
          [predictors.serving.kserve.io, servingruntimes.serving.kserve.io, deployments.apps, services, configmaps]
      - {resources: [namespaces], scope: $cluster, when: {namespaced: false}}
