version: 1
profiles:
  # The project tags its images by commit, so no releases are named.
  sentry-kubernetes:
    title: Sentry Kubernetes agent
    source: "getsentry/sentry-kubernetes 08d22ee: watcher_pods.go; as of July 2024: k8s.go, watcher_events.go"
    method: read
    images: [getsentry/sentry-kubernetes]
    # The older program in Python, which has the same image, reads DSN.
    when: {dsn: true}
    settings:
      dsn: {env: [SENTRY_DSN]}
      scope: {env: [SENTRY_K8S_WATCH_NAMESPACES], fallback: default, all: __all__,
              narrow: "set SENTRY_K8S_WATCH_NAMESPACES to %s"}
    watches:
      - {resources: [events, pods], verbs: [watch], level: likely}
