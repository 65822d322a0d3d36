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

  # Brokers and proxies are left out: functions and OpenID Connect discovery can make them call the API.
  pulsar-storage:
    title: Pulsar's BookKeeper and ZooKeeper
    source: "apache/pulsar: bin/bookkeeper; apache/bookkeeper: bookkeeper-server/pom.xml"
    method: read
    images: *images
    when: {word: [bookkeeper, bookie, zookeeper]}
    unless: {word: [broker, proxy, standalone, functions-worker, websocket]}
    no_requests: true
