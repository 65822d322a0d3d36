version: 1
profiles:
  skupper-controller:
    title: Skupper controller
    source: "skupperproject/skupper: internal/kube/controller"
    method: read
    releases: [2.0.0, 2.2.1]
    images: [skupper/controller]
    daemon: [controller]
    since: 2.0.0
    settings:
      scope: {flags: [watch-namespace], env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [sites.skupper.io, listeners.skupper.io, connectors.skupper.io, links.skupper.io, accesstokens.skupper.io, services,
           configmaps, pods]
