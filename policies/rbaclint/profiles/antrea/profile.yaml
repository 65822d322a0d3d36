version: 1
profiles:
  antrea-agent:
    title: Antrea agent
    source: "antrea-io/antrea: cmd/antrea-agent/agent.go"
    method: read
    releases: &releases [1.15.0, 2.7.0]
    images: [antrea-agent-ubuntu, antrea-agent-ubi, antrea-ubuntu, antrea-ubi]
    daemon: [antrea-agent]
    when: {word: antrea-agent}
    watches:
      - resources: [nodes]
      # Its configuration can turn off the proxy and the other features that use these.
      - {resources: [services], level: likely}
      - {resources: [pods], since: 1.5.0, level: likely}
      - {resources: [namespaces], since: 1.7.0, level: likely}
      - {resources: [endpointslices.discovery.k8s.io], since: 1.15.0, level: likely}

  antrea-controller:
    title: Antrea controller
    source: "antrea-io/antrea: cmd/antrea-controller/controller.go"
    method: read
    releases: *releases
    images: [antrea-controller-ubuntu, antrea-controller-ubi, antrea-ubuntu, antrea-ubi]
    daemon: [antrea-controller]
    when: {word: antrea-controller}
    watches:
      - resources: [pods, namespaces, networkpolicies.networking.k8s.io]
      - {resources: [groups.crd.antrea.io], since: 1.8.0, level: likely}
      - level: likely
        since: 1.0.0
        resources:
          [nodes, services, clusternetworkpolicies.crd.antrea.io, networkpolicies.crd.antrea.io, tiers.crd.antrea.io,
           clustergroups.crd.antrea.io]
