version: 1
profiles:
  flink-ha:
    title: Flink
    source: "apache/flink 065e06d: flink-kubernetes, KubernetesLeaderElector.java"
    method: read
    images: [flink]
    when: {word: [jobmanager, standalone-job], ha: true}
    config: file
    settings:
      file: {fallback: flink-conf.yaml}
      ha: {text: '(?m)^\s*high-availability(\.type)?:.*[kK]ubernetes'}
    needs:
      - {verbs: [get, create], resources: [configmaps], scope: $anywhere, level: likely, why: electing a JobManager}
