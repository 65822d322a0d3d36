version: 1
profiles:
  tofu-controller:
    title: Tofu Controller
    source: "flux-iac/tofu-controller: cmd/manager, controllers"
    method: read
    releases: [0.15.1, 0.16.5]
    images: [tofu-controller, tf-controller]
    settings:
      everywhere: {switch: true, flags: [watch-all-namespaces], fallback: "true"}
      scope:
        env: [RUNTIME_NAMESPACE]
        fallback: $cluster
        cluster_unless: {everywhere: false}
        narrow: "pass --watch-all-namespaces=false and set RUNTIME_NAMESPACE to %s"
    watches:
      - resources:
          [terraforms.infra.contrib.fluxcd.io, gitrepositories.source.toolkit.fluxcd.io, buckets.source.toolkit.fluxcd.io,
           ocirepositories.source.toolkit.fluxcd.io, secrets]
