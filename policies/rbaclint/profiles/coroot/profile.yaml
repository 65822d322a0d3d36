version: 1
profiles:
  coroot-cluster-agent:
    title: Coroot cluster agent
    source: "coroot/coroot-cluster-agent: k8s, metrics/ksm"
    method: read
    releases: [1.1.4, 1.8.5]
    images: [coroot-cluster-agent]
    settings:
      events: {switch: true, flags: [collect-kubernetes-events], env: [COLLECT_KUBERNETES_EVENTS], fallback: "true"}
    watches:
      - {resources: [pods]}
      - {resources: [events], since: 1.4.0, when: {events: true}, level: likely}
      - resources: [nodes, namespaces, services, deployments.apps, daemonsets.apps, statefulsets.apps, replicasets.apps]
        since: 1.3.0
        level: likely
        why: its built-in kube-state-metrics
