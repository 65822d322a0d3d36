version: 1
profiles:
  caddy-ingress:
    title: Caddy ingress controller
    source: "caddyserver/ingress: cmd/caddy/flag.go, internal/controller, internal/k8s"
    method: read
    releases: [0.1.5, 0.2.1]
    images: [caddy/ingress]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass -namespace=%s"}
    watches:
      - resources: [ingresses.networking.k8s.io]
      - {resources: [configmaps], scope: $anywhere}
      - {resources: [secrets], condition: when an Ingress names a TLS Secret}
