version: 1
profiles:
  gatus-sidecar:
    title: Gatus sidecar
    source: "home-operations/gatus-sidecar: internal/config, internal/resources, internal/k8s"
    method: read
    releases: [0.5.1]
    images: [gatus-sidecar]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      services: {switch: true, flags: [enable-service, auto-service]}
      ingresses: {switch: true, flags: [enable-ingress, auto-ingress]}
      routes: {switch: true, flags: [enable-httproute, auto-httproute]}
      traefik: {switch: true, flags: [enable-ingressroute, auto-ingressroute]}
    watches:
      - {resources: [services], when: {services: true}}
      - {resources: [ingresses.networking.k8s.io], when: {ingresses: true}}
      - {resources: [httproutes.gateway.networking.k8s.io], when: {routes: true}}
      - {resources: [ingressroutes.traefik.io], when: {traefik: true}}
