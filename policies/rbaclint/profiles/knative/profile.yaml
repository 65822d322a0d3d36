version: 1
profiles:
  knative-serving-controller:
    title: Knative Serving controller
    source: "knative/serving: cmd/controller, pkg/reconciler"
    method: read
    releases: [1.19.0]
    generic_images: [cmd/controller]
    signs: {groups: [caching.internal.knative.dev]}
    watches:
      - resources:
          [services.serving.knative.dev, configurations.serving.knative.dev, revisions.serving.knative.dev,
           routes.serving.knative.dev, podautoscalers.autoscaling.internal.knative.dev,
           ingresses.networking.internal.knative.dev, deployments.apps, services]

  knative-activator:
    title: Knative activator
    source: "knative/serving: pkg/activator/net"
    method: read
    releases: [1.19.0]
    generic_images: [cmd/activator]
    signs: {groups: [serving.knative.dev]}
    watches:
      - resources: [revisions.serving.knative.dev, services]
      - {resources: [endpoints], also: [endpointslices.discovery.k8s.io]}

  knative-autoscaler:
    title: Knative autoscaler
    source: "knative/serving: cmd/autoscaler, pkg/reconciler/autoscaling/kpa"
    method: read
    releases: [1.19.0]
    generic_images: [cmd/autoscaler]
    signs: {groups: [autoscaling.internal.knative.dev]}
    watches:
      - resources:
          [podautoscalers.autoscaling.internal.knative.dev, metrics.autoscaling.internal.knative.dev,
           serverlessservices.networking.internal.knative.dev, pods]
