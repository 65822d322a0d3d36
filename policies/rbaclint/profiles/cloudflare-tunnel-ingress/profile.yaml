version: 1
profiles:
  cloudflare-tunnel-ingress:
    title: Cloudflare Tunnel ingress controller
    source: "STRRL/cloudflare-tunnel-ingress-controller: cmd/cloudflare-tunnel-ingress-controller, pkg/controller"
    method: read
    releases: [0.0.18, 0.1.0]
    images: [cloudflare-tunnel-ingress-controller]
    daemon: [cloudflare-tunnel-ingress-controller]
    watches:
      - resources: [ingresses.networking.k8s.io]
