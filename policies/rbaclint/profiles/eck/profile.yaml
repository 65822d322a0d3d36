version: 1
profiles:
  eck-operator:
    title: Elastic Cloud on Kubernetes
    source: "elastic/cloud-on-k8s: cmd/manager, pkg/controller"
    method: read
    releases: [2.13.0, 3.5.0]
    images: [eck-operator, eck-operator-ubi, eck-operator-fips]
    daemon: [elastic-operator]
    when: {word: manager}
    config: file
    settings:
      file: {flags: [config]}
      listed: {text: '(?m)^namespace(s|-selector):'}
      scope: {flags: [namespaces], env: [NAMESPACES], repeats: true, fallback: $cluster, narrow: "pass --namespaces=%s"}
      elect: {switch: true, flags: [enable-leader-election], env: [ENABLE_LEADER_ELECTION], fallback: "true"}
      alone: {text: '(?m)^enable-leader-election: *"?false'}
      home: {flags: [operator-namespace], env: [OPERATOR_NAMESPACE], fallback: $filed}
      filed: {key: [operator-namespace], fallback: $own}
    election:
      - {name: elastic-operator-leader, scope: $home, since: 2.13.0, when: {elect: true, alone: false}}
    watches:
      - when: {listed: false}
        resources: &kinds
          [elasticsearches.elasticsearch.k8s.elastic.co, kibanas.kibana.k8s.elastic.co, apmservers.apm.k8s.elastic.co,
           beats.beat.k8s.elastic.co, agents.agent.k8s.elastic.co, pods, secrets, services, configmaps,
           statefulsets.apps, deployments.apps, daemonsets.apps]
      - resources:
          [enterprisesearches.enterprisesearch.k8s.elastic.co, elasticmapsservers.maps.k8s.elastic.co,
           elasticsearchautoscalers.autoscaling.k8s.elastic.co, stackconfigpolicies.stackconfigpolicy.k8s.elastic.co,
           logstashes.logstash.k8s.elastic.co]
        since: 2.13.0
        when: {listed: false}
      - {resources: [poddisruptionbudgets.policy], since: 3.2.0, when: {listed: false}}
      - resources: [autoopsagentpolicies.autoops.k8s.elastic.co, packageregistries.packageregistry.k8s.elastic.co]
        since: 3.3.0
        when: {listed: false}
      # Its own namespace is watched beside those that the file lists.
      - {resources: *kinds, scope: $own, when: {listed: true}, level: likely}
