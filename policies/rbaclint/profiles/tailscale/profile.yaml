version: 1
profiles:
  tailscale-operator:
    title: Tailscale operator
    source: "tailscale/tailscale: cmd/k8s-operator/operator.go"
    method: read
    releases: [1.76.0, 1.102.3]
    images: [tailscale/k8s-operator]
    daemon: [operator]
    settings:
      home: {env: [OPERATOR_NAMESPACE], fallback: $own}
    watches:
      - resources: [services, ingresses.networking.k8s.io, connectors.tailscale.com, proxyclasses.tailscale.com]
      - {resources: [secrets, statefulsets.apps], scope: $home}
