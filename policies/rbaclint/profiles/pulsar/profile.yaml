version: 1
profiles:
  pulsar-functions:
    title: Pulsar functions worker
    source: "apache/pulsar 02820f4: pulsar-functions/runtime (KubernetesRuntime.java)"
    method: read
    images: &images [apachepulsar/pulsar, apachepulsar/pulsar-all]
    when: {runtime: org.apache.pulsar.functions.runtime.kubernetes.KubernetesRuntimeFactory, inside: true}
    unless: {enabled: "false"}
    settings:
      runtime: {env: [PF_functionRuntimeFactoryClassName]}
      inside: {env: [PF_functionRuntimeFactoryConfigs_submittingInsidePod], switch: true}
      enabled: {env: [functionsWorkerEnabled, PULSAR_PREFIX_functionsWorkerEnabled], switch: true}
      scope: {env: [PF_functionRuntimeFactoryConfigs_jobNamespace], fallback: $anywhere}
    needs:
      - {verbs: [create], resources: [services, statefulsets.apps], scope: $scope, level: likely, why: starting a function}
      - {verbs: [get, delete], resources: [statefulsets.apps], scope: $scope, level: likely, why: stopping a function}
      - {verbs: [list], resources: [pods], scope: $scope, level: likely, why: stopping a function}

  pulsar-storage:
    title: Pulsar's BookKeeper and ZooKeeper
    source: "apache/pulsar: bin/bookkeeper; apache/bookkeeper: bookkeeper-server/pom.xml"
    method: read
    images: *images
    when: {word: [bookkeeper, bookie, zookeeper]}
    unless: {word: [broker, proxy, standalone, functions-worker, websocket]}
    no_requests: true

  # Functions, and OpenID Connect discovery through the API server, are all that make a server call the API.
  pulsar-broker:
    title: Pulsar broker
    source: "apache/pulsar 02820f4: pulsar-functions/runtime; 2932edb: pulsar-broker-auth-oidc"
    method: read
    images: *images
    when: {word: broker, functions: "false"}
    unless: {discovery: true}
    settings:
      functions: {env: [functionsWorkerEnabled, PULSAR_PREFIX_functionsWorkerEnabled], switch: true}
      discovery: &discovery {env: [openIDFallbackDiscoveryMode, PULSAR_PREFIX_openIDFallbackDiscoveryMode], matching: ^KUBERNETES}
    no_requests: true

  pulsar-proxy:
    title: Pulsar proxy
    source: "apache/pulsar 010b39b: pulsar-proxy/pom.xml; 2932edb: pulsar-broker-auth-oidc"
    method: read
    images: *images
    when: {word: proxy}
    unless: {word: [broker, standalone, functions-worker], discovery: true}
    settings:
      discovery: *discovery
    no_requests: true
