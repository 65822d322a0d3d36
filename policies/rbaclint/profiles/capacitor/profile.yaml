version: 1
profiles:
  capacitor:
    title: Capacitor
    source: "gimlet-io/capacitor: cmd/capacitor, pkg/controllers"
    method: read
    releases: [0.3.3, 0.4.8]
    images: [gimlet-io/capacitor]
    watches:
      - resources: [pods, services, events, deployments.apps, ingresses.networking.k8s.io]
      - level: likely
        resources:
          [gitrepositories.source.toolkit.fluxcd.io, kustomizations.kustomize.toolkit.fluxcd.io,
           helmreleases.helm.toolkit.fluxcd.io]
