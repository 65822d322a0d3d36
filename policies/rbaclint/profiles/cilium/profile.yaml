version: 1
profiles:
  # The commits are the last on the main branch before each of the releases got a branch of its own.
  cilium-agent:
    title: Cilium agent
    source: "cilium/cilium 65286ce, a1cb897 and 2ba24a2: daemon/k8s, pkg/k8s/watchers, pkg/k8s/synced; single files of
      pkg/policy/k8s and pkg/k8s/identitybackend"
    method: read
    releases: [1.15.0, 1.17.0, 1.19.0]
    programs: [cilium-agent]
    daemon: [cilium-agent]
    unless: {kubernetes: "false"}
    hidden_by: &identity [remote, mounted]
    settings:
      kubernetes: {switch: true, flags: [enable-k8s]}
      remote: &remote {flags: [k8s-kubeconfig-path]}
      # The chart names a kubeconfig in a ConfigMap, and mounts it from the node.
      mounted: &mounted {mount: 'kube-?config|/\.kube(/|$)|/(admin|kubelet)\.conf$'}
    watches:
      - resources: [pods, services, namespaces, customresourcedefinitions.apiextensions.k8s.io]
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints]}
      - {resources: [nodes], name: $any}
      # Its ConfigMap can turn these off.
      - resources: [ciliumnodes.cilium.io, ciliumnetworkpolicies.cilium.io, ciliumclusterwidenetworkpolicies.cilium.io]
        level: likely
      - {resources: [networkpolicies.networking.k8s.io, ciliumidentities.cilium.io], level: likely}
      - {resources: [ciliumendpoints.cilium.io], also: [ciliumendpointslices.cilium.io], level: likely}
      - {resources: [ciliumcidrgroups.cilium.io], since: 1.15.0, level: likely}

  cilium-operator:
    title: Cilium operator
    source: "cilium/cilium 65286ce, a1cb897 and 2ba24a2: operator/cmd/root.go, operator/watchers; single files of
      operator/identitygc, operator/pkg/lbipam and pkg/k8s/apis"
    method: read
    releases: [1.15.0, 1.17.0, 1.19.0]
    programs: &programs
      [cilium-operator, cilium-operator-generic, cilium-operator-aws, cilium-operator-azure, cilium-operator-alibabacloud]
    daemon: *programs
    hidden_by: *identity
    settings:
      remote: *remote
      mounted: *mounted
      home: {flags: [k8s-namespace], env: [CILIUM_K8S_NAMESPACE], fallback: $anywhere}
      no_crds: {switch: true, flags: [skip-crd-creation]}
    election:
      - {name: cilium-operator-resource-lock, scope: $home}
    watches:
      - {resources: [nodes, pods, ciliumnodes.cilium.io, ciliumidentities.cilium.io], level: likely}
      - {resources: [ciliumloadbalancerippools.cilium.io], since: 1.16.0, level: likely}
    needs:
      - {verbs: [get], resources: [customresourcedefinitions.apiextensions.k8s.io], name: $any, when: {no_crds: false},
         level: likely, why: registering its CRDs}

  hubble-ui:
    title: Hubble UI
    source: "cilium/hubble-ui: backend/internal/ns_watcher"
    method: read
    releases: [0.9.1, 0.13.5]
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
      - {verbs: [get], resources: [secrets], scope: $home, name: $authority, when: {reuses: true, home: true},
         level: likely, why: loading the CA that is there}

  cilium-clustermesh:
    title: Cilium Cluster Mesh API server
    source: "cilium/cilium 65286ce, a1cb897 and 2ba24a2: clustermesh-apiserver"
    method: read
    releases: [1.15.0, 1.17.0, 1.19.0]
    images: [clustermesh-apiserver]
    daemon: [clustermesh-apiserver]
    when: {word: clustermesh}
    watches:
      - {resources: [services, ciliumnodes.cilium.io, ciliumidentities.cilium.io], level: likely}
      - {resources: [ciliumendpoints.cilium.io], also: [ciliumendpointslices.cilium.io], level: likely}
