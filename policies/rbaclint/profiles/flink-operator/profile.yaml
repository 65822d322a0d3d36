version: 1
profiles:
  flink-operator:
    title: Flink Kubernetes Operator
    source: "apache/flink-kubernetes-operator: flink-kubernetes-operator/src/main"
    method: read
    releases: [1.8.0, 1.12.0, 1.15.0]
    images: [flink-kubernetes-operator]
    daemon: [docker-entrypoint.sh]
    when: {word: operator}
    config: file
    settings:
      file: {fallback: /opt/flink/conf/*.yaml}
      limited: {text: 'watched\.namespaces'}
    watches:
      - resources: &kinds [flinkdeployments.flink.apache.org, flinksessionjobs.flink.apache.org, deployments.apps]
        level: likely
        when: {limited: false}
      - {resources: *kinds, scope: $anywhere, level: likely, when: {limited: true}}
      - resources: &paired [flinkbluegreendeployments.flink.apache.org]
        since: 1.14.0
        level: likely
        when: {limited: false}
      - {resources: *paired, scope: $anywhere, since: 1.14.0, level: likely, when: {limited: true}}
