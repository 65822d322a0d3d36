version: 1
profiles:
  image-availability-exporter:
    title: Image availability exporter
    source: "deckhouse/k8s-image-availability-exporter: pkg/registry"
    method: read
    releases: [0.9.0, 0.15.0]
    images: [k8s-image-availability-exporter]
    # It goes on without Secrets where it may not list them.
    watches:
      - resources: [namespaces, serviceaccounts, deployments.apps, daemonsets.apps, statefulsets.apps, cronjobs.batch]
