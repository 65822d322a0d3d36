version: 1
profiles:
  konnectivity-agent:
    title: Konnectivity agent
    source: "kubernetes-sigs/apiserver-network-proxy: cmd/agent/app, pkg/agent/lease_counter.go"
    method: read
    releases: [0.31.1, 0.36.0]
    images: [kas-network-proxy/proxy-agent, k8s-staging-kas-network-proxy/proxy-agent, apiserver-network-proxy-agent]
    daemon: [proxy-agent]
    when: {counts: true}
    settings:
      counts: {switch: true, flags: [count-server-leases]}
      scope: {flags: [lease-namespace], fallback: kube-system}
    watches:
      - resources: [leases.coordination.k8s.io]
