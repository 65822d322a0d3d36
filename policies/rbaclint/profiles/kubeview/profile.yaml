version: 1
profiles:
  kubeview:
    title: KubeView
    source: "benc-uk/kubeview: server/services/kubernetes.go"
    method: read
    releases: [2.0.0, 2.2.0]
    images: [benc-uk/kubeview]
    since: 2.0.0
    settings:
      scope: {env: [SINGLE_NAMESPACE], fallback: $cluster, narrow: "set SINGLE_NAMESPACE to %s"}
    watches:
      - resources:
          [pods, services, persistentvolumeclaims, deployments.apps, replicasets.apps, statefulsets.apps, jobs.batch,
           cronjobs.batch, ingresses.networking.k8s.io]
      - {resources: [events, configmaps, secrets, horizontalpodautoscalers.autoscaling], since: 2.2.0}
