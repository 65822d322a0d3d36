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

  krr:
    title: Robusta KRR
    source: "robusta-dev/krr: robusta_krr/core/integrations/kubernetes"
    method: read
    releases: [1.9.0, 1.29.0]
    images: [robustadev/krr]
    needs:
      - verbs: [list]
        resources: [deployments.apps, statefulsets.apps, daemonsets.apps, jobs.batch]
        scope: $anywhere
        condition: unless it is told to scan other kinds
        why: finding workloads
