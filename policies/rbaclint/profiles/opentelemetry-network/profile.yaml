version: 1
profiles:
  opentelemetry-network-watcher:
    title: OpenTelemetry network's Kubernetes watcher
    source: "open-telemetry/opentelemetry-network: collector/k8s/k8s-watcher"
    method: read
    releases: [0.10.2, 0.11.0]
    images: [opentelemetry-ebpf-k8s-watcher]
    watches:
      - {resources: [pods, replicasets.apps, jobs.batch]}
