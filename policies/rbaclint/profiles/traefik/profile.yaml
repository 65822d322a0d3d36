version: 1
profiles:
  traefik:
    title: Traefik
    source: 'traefik/traefik: pkg/provider/kubernetes/{ingress,crd}/client.go'
    method: read
    images: [traefik]
    daemon: [traefik]
    since: 2.5.0
    # With a file in its default place, Traefik ignores its flags.
    hidden_by: [config]
    settings:
      config:
        pattern: (?i)^(configfile|providers\.kubernetes\w+\.endpoint)$
        mount: ^/etc/traefik(/traefik\.\w+|/)?$
      crd: {pattern: '(?i)^providers\.kubernetescrd$', switch: true}
      crd_scope:
        pattern: (?i)^providers\.kubernetescrd\.namespaces
        repeats: true
        fallback: $cluster
        narrow: pass --providers.kubernetescrd.namespaces=%s
      ingress: {pattern: '(?i)^providers\.kubernetesingress$', switch: true}
      ingress_scope:
        pattern: (?i)^providers\.kubernetesingress\.namespaces
        repeats: true
        fallback: $cluster
        narrow: pass --providers.kubernetesingress.namespaces=%s
    watches:
      - resources: [ingresses.networking.k8s.io, services, secrets]
        scope: $ingress_scope
        when: {ingress: true}
      - {resources: [services, secrets], scope: $crd_scope, when: {crd: true}}
      - {resources: [ingressroutes.traefik.io], scope: $crd_scope, since: 3.0.0, when: {crd: true}}
