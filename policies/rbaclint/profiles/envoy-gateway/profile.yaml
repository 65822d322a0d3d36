version: 1
profiles:
  envoy-gateway:
    title: Envoy Gateway
    source: "envoyproxy/gateway: internal/provider/kubernetes"
    method: read
    releases: [1.2.0, 1.8.0, 1.9.0]
    images: [envoyproxy/gateway, envoyproxy/gateway-dev, envoy-gateway]
    daemon: [envoy-gateway]
    when: {word: server, provider: Kubernetes}
    config: file
    settings:
      file: {flags: [config-path, c]}
      provider: {key: [provider, type], fallback: Kubernetes}
      limited: {key: [provider, kubernetes, watch, type]}
      deploy: {key: [provider, kubernetes, deploy, type], fallback: ControllerNamespace}
      backends: {key: [extensionApis, enableBackend]}
      patches: {key: [extensionApis, enableEnvoyPatchPolicy]}
      alone: {key: [provider, kubernetes, leaderElection, disable]}
      home: {env: [ENVOY_GATEWAY_NAMESPACE], fallback: envoy-gateway-system}
    election:
      - {name: 5b9825d2.gateway.envoyproxy.io, scope: $home, when: {alone: false}}
    watches:
      - resources: [gatewayclasses.gateway.networking.k8s.io, nodes]
      # A selector filters what it sees, but only a list of namespaces narrows its watches.
      - unless: &listed {limited: Namespaces}
        resources:
          [gateways.gateway.networking.k8s.io, httproutes.gateway.networking.k8s.io,
           referencegrants.gateway.networking.k8s.io, services, secrets, configmaps, endpointslices.discovery.k8s.io]
      - {resources: [services, configmaps], scope: $home, since: 1.8.1, when: *listed}
      # Its chart leaves these out unless the list has its own namespace.
      - {resources: [secrets, endpointslices.discovery.k8s.io], scope: $home, since: 1.8.1, when: *listed, level: likely}
      # From 1.8 it looks for its proxies only where it puts them.
      - {resources: [deployments.apps], before: 1.8.0, unless: *listed}
      - {resources: [daemonsets.apps], since: 1.2.0, before: 1.8.0, unless: *listed}
      - {resources: &proxies [deployments.apps, daemonsets.apps], since: 1.8.0, when: {deploy: GatewayNamespace}, unless: *listed}
      - {resources: *proxies, scope: $home, since: 1.8.0, unless: {deploy: GatewayNamespace}}
      # 1.8 alone does not ask whether these exist.
      - since: 1.8.0
        before: 1.9.0
        unless: *listed
        resources:
          [grpcroutes.gateway.networking.k8s.io, tlsroutes.gateway.networking.k8s.io,
           listenersets.gateway.networking.k8s.io, backendtlspolicies.gateway.networking.k8s.io]
      - &probed
        level: likely
        probe: true
        since: 1.2.0
        unless: *listed
        resources:
          [envoyproxies.gateway.envoyproxy.io, clienttrafficpolicies.gateway.envoyproxy.io,
           backendtrafficpolicies.gateway.envoyproxy.io, securitypolicies.gateway.envoyproxy.io,
           envoyextensionpolicies.gateway.envoyproxy.io, httproutefilters.gateway.envoyproxy.io]
      - {<<: *probed, resources: [grpcroutes.gateway.networking.k8s.io], before: 1.8.0}
      - <<: *probed
        since: 1.9.0
        resources:
          [grpcroutes.gateway.networking.k8s.io, tlsroutes.gateway.networking.k8s.io,
           listenersets.gateway.networking.k8s.io, backendtlspolicies.gateway.networking.k8s.io]
      - {<<: *probed, resources: [backends.gateway.envoyproxy.io], when: {backends: true}}
      - {<<: *probed, resources: [envoypatchpolicies.gateway.envoyproxy.io], when: {patches: true}}

  envoy-gateway-certgen:
    title: Envoy Gateway certgen
    source: "envoyproxy/gateway: internal/cmd/certgen.go, internal/provider/kubernetes/secrets.go"
    method: read
    releases: [1.2.0, 1.4.0, 1.9.0]
    images: [envoyproxy/gateway, envoyproxy/gateway-dev, envoy-gateway]
    when: {word: certgen, local: false}
    settings:
      local: {switch: true, flags: [local, l]}
      bare: {switch: true, flags: [disable-topology-injector]}
      home: {env: [ENVOY_GATEWAY_NAMESPACE], fallback: envoy-gateway-system}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $any, why: its certificates}
      - {verbs: [create], resources: [secrets], scope: $home, level: likely, why: its certificates}
      - verbs: [get]
        resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $any
        since: 1.4.0
        when: {bare: false}
        why: giving its webhook the CA
