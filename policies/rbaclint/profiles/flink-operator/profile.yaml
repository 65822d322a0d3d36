version: 1
profiles:
  flink-operator:
    title: Flink Kubernetes Operator
    source: "apache/flink-kubernetes-operator: flink-kubernetes-operator/src/main"
    method: read
    releases: [1.12.0]
    images: [flink-kubernetes-operator]
    daemon: [docker-entrypoint.sh]
    when: {word: operator}
    config: file
    settings:
      file: {fallback: /opt/flink/conf/*.yaml}
      limited: {text: 'watched\.namespaces'}
    watches:
      - {resources: [flinkdeployments.flink.apache.org, flinksessionjobs.flink.apache.org], when: {limited: false}, level: likely}
