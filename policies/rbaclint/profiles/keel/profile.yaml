version: 1
profiles:
  keel:
    title: Keel
    source: "keel-hq/keel: cmd/keel, internal/k8s"
    method: read
    releases: [0.19.0, 0.22.1]
    images: [keelhq/keel, keel-hq/keel]
    daemon: [keel]
    # RESTRICTED_NAMESPACE keeps it to one namespace, and its chart takes variables from a Secret.
    watches:
      - {resources: [deployments.apps, statefulsets.apps, daemonsets.apps, cronjobs.batch], scope: $anywhere}
