version: 1
profiles:
  # A mapping that is kept at Port may take the place of the default one.
  port-exporter:
    title: Port's Kubernetes exporter
    source: "port-labs/port-k8s-exporter: pkg/handlers; 0.7.9: assets/defaults"
    method: read
    releases: [0.3.8, 0.7.9]
    images: [port-k8s-exporter]
    watches:
      - resources: [namespaces, deployments.apps, daemonsets.apps, statefulsets.apps]
        condition: with its default mapping
