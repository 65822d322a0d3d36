version: 1
profiles:
  falco-metacollector:
    title: Falco k8s-metacollector
    source: "falcosecurity/k8s-metacollector: cmd/collector, collectors"
    method: read
    releases: [0.1.1]
    images: [k8s-metacollector]
    daemon: [meta-collector]
    watches:
      - resources:
          [pods, namespaces, services, endpoints, replicationcontrollers, endpointslices.discovery.k8s.io,
           deployments.apps, replicasets.apps, daemonsets.apps]
