version: 1
profiles:
  traefik:
    title: Traefik
    source: 'traefik/traefik: pkg/provider/kubernetes/*/client.go, pkg/cli/loader_file.go'
    method: read
    releases: [2.5.0, 2.11.0, 3.0.0, 3.1.0, 3.1.2, 3.6.0, 3.7.9]
    images: [traefik]
    daemon: [traefik]
    since: 2.5.0
    hidden_by: [config]
    settings:
      # With a file in one of its default places, Traefik ignores its flags.
      config:
        pattern: (?i)^(configfile|providers\.kubernetes\w+\.endpoint)$
        mount: ^/etc/traefik/?$|^(/etc/traefik|/root/\.config|)/traefik\.(toml|ya?ml)$|^/root/\.config/?$
      ingress: {switch: true, pattern: '(?i)^providers\.kubernetesingress$'}
      crd: {switch: true, pattern: '(?i)^providers\.kubernetescrd$'}
      gateway: {switch: true, pattern: '(?i)^providers\.kubernetesgateway$', since: 3.1.0}
      experimental: {switch: true, pattern: '(?i)^providers\.kubernetesgateway\.experimentalchannel$'}
      nginx: {switch: true, pattern: '(?i)^providers\.kubernetesingressnginx$', since: 3.5.0}
      knative: {switch: true, pattern: '(?i)^providers\.knative$', since: 3.6.0}
      ingress_scope:
        pattern: (?i)^providers\.kubernetesingress\.namespaces
        repeats: true
        fallback: $cluster
        narrow: pass --providers.kubernetesingress.namespaces=%s
      crd_scope:
        pattern: (?i)^providers\.kubernetescrd\.namespaces
        repeats: true
        fallback: $cluster
        narrow: pass --providers.kubernetescrd.namespaces=%s
      gateway_scope:
        pattern: (?i)^providers\.kubernetesgateway\.namespaces
        repeats: true
        fallback: $cluster
        narrow: pass --providers.kubernetesgateway.namespaces=%s
      nginx_scope:
        pattern: (?i)^providers\.kubernetesingressnginx\.watchnamespace$
        fallback: $cluster
        narrow: pass --providers.kubernetesingressnginx.watchnamespace=%s
      nginx_selector: {pattern: '(?i)^providers\.kubernetesingressnginx\.watchnamespaceselector$'}
      knative_scope:
        pattern: (?i)^providers\.knative\.namespaces
        repeats: true
        fallback: $cluster
        narrow: pass --providers.knative.namespaces=%s
      ingress_local: {switch: true, pattern: '(?i)^providers\.kubernetesingress\.disableclusterscoperesources$'}
      crd_local: {switch: true, pattern: '(?i)^providers\.kubernetescrd\.disableclusterscoperesources$'}
      no_classes: {switch: true, pattern: '(?i)^providers\.kubernetesingress\.disableingressclasslookup$'}
    watches:
      - {resources: [ingresses.networking.k8s.io, services, secrets], scope: $ingress_scope, when: {ingress: true}}
      - {resources: [endpoints], scope: $ingress_scope, when: {ingress: true}, before: 3.1.0}
      - {resources: [endpointslices.discovery.k8s.io], scope: $ingress_scope, when: {ingress: true}, since: 3.1.0}
      - {resources: [nodes], when: {ingress: true, ingress_local: false}, since: 3.1.0}
      - {resources: [ingressclasses.networking.k8s.io], when: {ingress: true, ingress_local: false, no_classes: false}}

      - {resources: [services, secrets], scope: $crd_scope, when: {crd: true}}
      - {resources: [endpoints], scope: $crd_scope, when: {crd: true}, before: 3.1.0}
      - {resources: [endpointslices.discovery.k8s.io], scope: $crd_scope, when: {crd: true}, since: 3.1.0}
      - {resources: [nodes], when: {crd: true, crd_local: false}, since: 3.1.0}
      - {resources: [configmaps], scope: $crd_scope, when: {crd: true}, since: 3.4.0}
      - scope: $crd_scope
        when: {crd: true}
        since: 2.10.0
        resources:
          [ingressroutes.traefik.io, ingressroutetcps.traefik.io, ingressrouteudps.traefik.io, middlewares.traefik.io,
           middlewaretcps.traefik.io, serverstransports.traefik.io, tlsoptions.traefik.io, tlsstores.traefik.io,
           traefikservices.traefik.io]
      - {resources: [serverstransporttcps.traefik.io], scope: $crd_scope, when: {crd: true}, since: 3.0.0}
      # 2.10 and 2.11 watch both groups.
      - scope: $crd_scope
        when: {crd: true}
        before: 3.0.0
        resources:
          [ingressroutes.traefik.containo.us, ingressroutetcps.traefik.containo.us, ingressrouteudps.traefik.containo.us,
           middlewares.traefik.containo.us, middlewaretcps.traefik.containo.us, serverstransports.traefik.containo.us,
           tlsoptions.traefik.containo.us, tlsstores.traefik.containo.us, traefikservices.traefik.containo.us]

      - scope: $gateway_scope
        when: {gateway: true}
        since: 3.1.0
        resources:
          [namespaces, services, secrets, endpointslices.discovery.k8s.io, gatewayclasses.gateway.networking.k8s.io,
           gateways.gateway.networking.k8s.io, httproutes.gateway.networking.k8s.io,
           referencegrants.gateway.networking.k8s.io]
      - {resources: [grpcroutes.gateway.networking.k8s.io], scope: $gateway_scope, when: {gateway: true}, since: 3.2.0}
      - resources: &backend_tls [backendtlspolicies.gateway.networking.k8s.io, configmaps]
        scope: $gateway_scope
        when: {gateway: true}
        since: 3.6.0
      - {resources: [tlsroutes.gateway.networking.k8s.io], scope: $gateway_scope, when: {gateway: true}, since: 3.7.0}
      - resources: [tcproutes.gateway.networking.k8s.io, tlsroutes.gateway.networking.k8s.io]
        scope: $gateway_scope
        when: &experimental {gateway: true, experimental: true}
        since: 3.1.0
      - {resources: *backend_tls, scope: $gateway_scope, when: *experimental, since: 3.2.0, before: 3.6.0}

      - resources: [ingresses.networking.k8s.io, services, secrets, endpointslices.discovery.k8s.io]
        scope: $nginx_scope
        when: &nginx {nginx: true, nginx_selector: false}
        since: 3.5.0
      - {resources: [configmaps], scope: $nginx_scope, when: *nginx, since: 3.7.0}
      - {verbs: [list], resources: [namespaces], when: {nginx: true, nginx_selector: true}, since: 3.5.0}

      - resources: [ingresses.networking.internal.knative.dev, services, secrets]
        scope: $knative_scope
        when: {knative: true}
        since: 3.6.0
