version: 1
profiles:
  goldilocks:
    title: Goldilocks controller
    source: "FairwindsOps/goldilocks: pkg/controller"
    method: read
    releases: [4.12.0, 4.15.0]
    images: [goldilocks]
    daemon: [goldilocks]
    when: {word: controller}
    watches:
      - resources: [pods, namespaces]
    needs:
      - {verbs: [list, create], resources: [verticalpodautoscalers.autoscaling.k8s.io], scope: $cluster, level: likely,
         why: making its autoscalers}

  goldilocks-dashboard:
    title: Goldilocks dashboard
    source: "FairwindsOps/goldilocks: pkg/dashboard, pkg/summary"
    method: read
    releases: [4.12.0, 4.15.0]
    images: [goldilocks]
    daemon: [goldilocks]
    when: {word: dashboard}
    needs:
      - {verbs: [list], resources: [namespaces, verticalpodautoscalers.autoscaling.k8s.io], scope: $cluster, level: likely,
         why: its pages}
