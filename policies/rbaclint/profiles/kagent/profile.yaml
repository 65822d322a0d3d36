version: 1
profiles:
  kagent-controller:
    title: kagent controller
    source: "kagent-dev/kagent: go (pkg/app, internal/controller)"
    method: read
    releases: [0.7.2, 0.9.12]
    images: [kagent/controller]
    settings:
      scope: {flags: [watch-namespaces], env: [WATCH_NAMESPACES], fallback: $cluster, narrow: "set WATCH_NAMESPACES to %s"}
      elect: {switch: true, flags: [leader-elect], env: [LEADER_ELECT]}
    election:
      - {name: 0e9f6799.kagent.dev, when: {elect: true}, level: likely}
    watches:
      - {resources: [agents.kagent.dev, modelconfigs.kagent.dev, remotemcpservers.kagent.dev, services], level: likely}
