version: 1
profiles:
  jaeger-operator:
    title: Jaeger Operator
    source: "jaegertracing/jaeger-operator: pkg/cmd/start, controllers"
    method: read
    releases: [1.49.0, 1.65.0]
    images: [jaeger-operator]
    daemon: [jaeger-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 31e04290.jaegertracing.io, when: {elect: true}}
    # Where it may not watch the whole cluster, it falls back on its own namespace.
    watches:
      - {resources: [jaegers.jaegertracing.io], level: likely}
