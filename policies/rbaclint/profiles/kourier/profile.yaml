version: 1
profiles:
  kourier:
    title: Kourier controller
    source: "knative-extensions/net-kourier: cmd/kourier, pkg/reconciler/ingress/controller.go"
    method: read
    releases: [1.15.0, 1.23.0]
    images: [cmd/kourier]
    watches:
      - resources: [ingresses.networking.internal.knative.dev, pods, services, secrets]
      - {resources: [endpointslices.discovery.k8s.io], since: 1.21.0}
      - {resources: [endpoints], before: 1.21.0}
      - {resources: [configmaps], scope: $own}
