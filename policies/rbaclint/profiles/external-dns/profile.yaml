version: 1
profiles:
  external-dns:
    title: ExternalDNS
    source: 'kubernetes-sigs/external-dns: source'
    method: read
    releases: [0.7.2, 0.13.0, 0.20.0, 0.22.0]
    images: [external-dns]
    daemon: [external-dns]
    since: 0.7.2
    hidden_by: [server]
    settings:
      crd: {flags: [crd-source-apiversion], env: [EXTERNAL_DNS_CRD_SOURCE_APIVERSION], fallback: externaldns.k8s.io/v1alpha1}
      gateways: {flags: [gateway-namespace], env: [EXTERNAL_DNS_GATEWAY_NAMESPACE], fallback: $cluster}
      scope: {flags: [namespace], env: [EXTERNAL_DNS_NAMESPACE], fallback: $cluster, narrow: pass --namespace=%s}
      kind: {flags: [crd-source-kind], env: [EXTERNAL_DNS_CRD_SOURCE_KIND], fallback: DNSEndpoint}
      server: {flags: [server], env: [EXTERNAL_DNS_SERVER, EXTERNAL_DNS_KUBECONFIG]}
      source: {flags: [source], env: [EXTERNAL_DNS_SOURCE], repeats: true}
      listeners: {switch: true, flags: [gateway-listener-sets], env: [EXTERNAL_DNS_GATEWAY_LISTENER_SETS]}
      no_traefik: {switch: true, flags: [traefik-disable-new], env: [EXTERNAL_DNS_TRAEFIK_DISABLE_NEW]}
      containous: {switch: true, flags: [traefik-enable-legacy], env: [EXTERNAL_DNS_TRAEFIK_ENABLE_LEGACY]}
      no_containous: {switch: true, flags: [traefik-disable-legacy], env: [EXTERNAL_DNS_TRAEFIK_DISABLE_LEGACY]}
      types:
        flags: [service-type-filter]
        env: [EXTERNAL_DNS_SERVICE_TYPE_FILTER]
        repeats: true
        fallback: NodePort
        since: 0.19.0
    watches:
      - {resources: [services], when: {source: [service, istio-gateway, istio-virtualservice]}}
      - {resources: [nodes], when: {source: service, types: NodePort}}
      - {resources: [pods], when: {source: service, types: [NodePort, ClusterIP]}}
      - {resources: [endpoints], before: 0.18.0, when: {source: service, types: [NodePort, ClusterIP]}}
      - resources: [endpointslices.discovery.k8s.io]
        since: 0.18.0
        when: {source: service, types: [NodePort, ClusterIP]}
      - resources: [ingresses.networking.k8s.io]
        since: 0.10.0
        when: {source: ingress}
        long_standing: true
      - {resources: [nodes], when: {source: [node, pod]}}
      - {resources: [pods], when: {source: pod}}
      - verbs: [list]
        resources: [dnsendpoints.externaldns.k8s.io]
        when: {crd: externaldns.k8s.io/v1alpha1, kind: DNSEndpoint, source: crd}
      - verbs: [watch]
        resources: [dnsendpoints.externaldns.k8s.io]
        since: 0.21.0
        when: {crd: externaldns.k8s.io/v1alpha1, kind: DNSEndpoint, source: crd}
      - resources: [gateways.gateway.networking.k8s.io, namespaces]
        scope: $gateways
        when: {source: &routes [gateway-httproute, gateway-grpcroute, gateway-tlsroute, gateway-tcproute, gateway-udproute]}
      - resources: [listenersets.gateway.networking.k8s.io]
        scope: $cluster
        since: 0.21.0
        when: {source: *routes, listeners: true}
      - resources: [gateways.networking.istio.io]
        since: 0.13.0
        when: {source: [istio-gateway, istio-virtualservice]}
      - resources: [ingresses.networking.k8s.io]
        since: 0.19.0
        when: {source: [istio-gateway, istio-virtualservice]}
      - resources: [virtualservices.networking.istio.io]
        since: 0.13.0
        when: {source: istio-virtualservice}
      - {resources: [httpproxies.projectcontour.io], since: 0.10.0, when: {source: contour-httpproxy}}
      - {resources: [hosts.getambassador.io], since: 0.10.0, when: {source: ambassador-host}}
      - {resources: [tcpingresses.configuration.konghq.com], since: 0.10.0, when: {source: kong-tcpingress}}
      - {resources: [routes.route.openshift.io], since: 0.10.0, when: {source: openshift-route}}
      - {resources: [virtualservers.cis.f5.com], since: 0.14.0, when: {source: f5-virtualserver}}
      - {resources: [transportservers.cis.f5.com], since: 0.16.0, when: {source: f5-transportserver}}
      - resources:
          [services, ingresses.networking.k8s.io, proxies.gloo.solo.io, virtualservices.gateway.solo.io, gateways.gateway.solo.io]
        scope: $cluster
        since: 0.21.0
        when: {source: gloo-proxy}
      - resources: [ingressroutes.traefik.io, ingressroutetcps.traefik.io, ingressrouteudps.traefik.io]
        since: 0.14.0
        when: {source: traefik-proxy, no_traefik: false}
      - resources: &containous
          [ingressroutes.traefik.containo.us, ingressroutetcps.traefik.containo.us, ingressrouteudps.traefik.containo.us]
        since: 0.14.0
        before: 0.19.0
        when: {source: traefik-proxy, no_containous: false}
      - {resources: *containous, since: 0.19.0, when: {source: traefik-proxy, containous: true}}
      - {resources: [httproutes.gateway.networking.k8s.io], when: {source: gateway-httproute}}
      - {resources: [grpcroutes.gateway.networking.k8s.io], when: {source: gateway-grpcroute}}
      - {resources: [tlsroutes.gateway.networking.k8s.io], when: {source: gateway-tlsroute}}
      - {resources: [tcproutes.gateway.networking.k8s.io], when: {source: gateway-tcproute}}
      - {resources: [udproutes.gateway.networking.k8s.io], when: {source: gateway-udproute}}
