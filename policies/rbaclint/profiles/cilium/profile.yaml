version: 1
profiles:
  # Single files were read, of no known release, so nothing is more than likely.
  cilium-agent:
    title: Cilium agent
    source: "cilium/cilium 001f31f: daemon/k8s/resources.go"
    method: read
    programs: [cilium-agent]
    daemon: [cilium-agent]
    watches:
      - level: likely
        resources:
          [nodes, pods, services, namespaces, endpointslices.discovery.k8s.io, ciliumnodes.cilium.io,
           ciliumnetworkpolicies.cilium.io, ciliumclusterwidenetworkpolicies.cilium.io]

  cilium-operator:
    title: Cilium operator
    source: "cilium/cilium: operator/cmd/root.go"
    method: read
    programs: &programs
      [cilium-operator, cilium-operator-generic, cilium-operator-aws, cilium-operator-azure, cilium-operator-alibabacloud]
    daemon: *programs
    election:
      - {name: cilium-operator-resource-lock, level: likely}
    watches:
      - {resources: [nodes, pods, ciliumnodes.cilium.io], level: likely}

  hubble-ui:
    title: Hubble UI
    source: "cilium/hubble-ui: backend/internal/ns_watcher"
    method: read
    releases: [0.13.5]
    images: [hubble-ui-backend]
    watches:
      - resources: [namespaces]
