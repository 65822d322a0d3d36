version: 1
profiles:
  keel:
    title: Keel
    source: "keel-hq/keel: cmd/keel, internal/k8s"
    method: read
    releases: [0.22.1]
    images: [keelhq/keel, keel-hq/keel]
    daemon: [keel]
    # It may be kept to one namespace.
    watches:
      - {resources: [deployments.apps, statefulsets.apps, daemonsets.apps, cronjobs.batch], scope: $anywhere}
