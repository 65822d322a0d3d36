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

  cilium-certgen:
    title: Cilium certgen
    source: "cilium/certgen: cmd/certgen.go, internal/generate"
    method: read
    releases: [0.1.9, 0.4.6]
    images: [cilium/certgen]
    unless: {remote: true}
    settings:
      remote: {flags: [k8s-kubeconfig-path]}
      home: {flags: [ca-secret-namespace, cilium-namespace]}
      reuses: {switch: true, flags: [ca-reuse-secret]}
      authority: {flags: [ca-secret-name], fallback: $any}
    needs:
      - {verbs: [create], resources: [secrets], scope: $anywhere, why: storing its certificates}
      - {verbs: [get], resources: [secrets], scope: $home, name: $authority, when: {reuses: true, home: true}, level: likely,
         why: loading the CA that is there}

  cilium-clustermesh:
    title: Cilium Cluster Mesh API server
    source: "cilium/cilium 0416227: clustermesh-apiserver/clustermesh/k8s/resources.go"
    method: read
    images: [clustermesh-apiserver]
    daemon: [clustermesh-apiserver]
    when: {word: clustermesh}
    watches:
      - {resources: [services, ciliumnodes.cilium.io, ciliumidentities.cilium.io], level: likely}
      - {resources: [ciliumendpoints.cilium.io], also: [ciliumendpointslices.cilium.io], level: likely}
