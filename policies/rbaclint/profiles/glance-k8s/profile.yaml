version: 1
profiles:
  glance-k8s:
    title: Glance's Kubernetes extension
    source: "lukasdietrich/glance-k8s: internal"
    method: read
    releases: [0.5.5]
    images: [glance-k8s]
    needs:
      - verbs: [list]
        resources: [deployments.apps, statefulsets.apps, daemonsets.apps, services, ingresses.networking.k8s.io]
        scope: $cluster
        condition: when a page has the apps widget
        why: that widget
      - verbs: [list]
        resources: [nodes, nodes.metrics.k8s.io]
        scope: $cluster
        condition: when a page has the nodes widget
        why: that widget
