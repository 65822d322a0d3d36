version: 1
profiles:
  robusta-runner:
    title: Robusta runner
    source: "robusta-dev/robusta: src/robusta/core/discovery, src/robusta/core/persistency"
    method: read
    releases: [0.20.0, 0.47.0]
    images: [robusta-runner]
    daemon: [python3]
    settings:
      home: {env: [INSTALLATION_NAMESPACE], fallback: robusta}
      blind: {env: [DISABLE_DISCOVERY]}
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: scheduled-jobs, why: the state of its scheduler}
      - verbs: [list]
        resources: [pods, nodes, namespaces, deployments.apps, statefulsets.apps, daemonsets.apps, replicasets.apps, jobs.batch]
        scope: $cluster
        when: {blind: false}
        condition: where it has a Robusta sink
        why: discovering workloads
