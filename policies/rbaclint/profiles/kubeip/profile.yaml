version: 1
profiles:
  kubeip:
    title: KubeIP
    source: "doitintl/kubeip: cmd/main.go, internal/lease, internal/node"
    method: read
    releases: [2.0.0, 2.1.8, 2.2.0]
    images: [kubeip-agent]
    settings:
      home: {flags: [lease-namespace], env: [LEASE_NAMESPACE], fallback: default}
      taint: {flags: [taint-key], env: [TAINT_KEY]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: finding its instance}
      - {verbs: [create], resources: [leases.coordination.k8s.io], scope: $home, since: 2.1.8, why: taking turns at addresses}
      - {verbs: [get, delete], resources: [leases.coordination.k8s.io], scope: $home, name: kubeip-lock, since: 2.1.8,
         level: likely, why: taking turns at addresses}
      - {verbs: [patch], resources: [nodes], name: $any, since: 2.2.0, when: {taint: true}, level: likely,
         why: removing its taint}
