version: 1
profiles:
  eck-operator:
    title: Elastic Cloud on Kubernetes
    source: "elastic/cloud-on-k8s: cmd/manager"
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
    watches:
      - when: {listed: false}
        resources:
          [elasticsearches.elasticsearch.k8s.elastic.co, kibanas.kibana.k8s.elastic.co, apmservers.apm.k8s.elastic.co,
           beats.beat.k8s.elastic.co, agents.agent.k8s.elastic.co, pods, secrets, services, configmaps,
           statefulsets.apps, deployments.apps, daemonsets.apps]
      - {resources: [secrets], scope: $own, when: {listed: true}, level: likely}
