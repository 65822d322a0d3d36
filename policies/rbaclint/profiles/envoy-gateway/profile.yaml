version: 1
profiles:
  envoy-gateway:
    title: Envoy Gateway
    source: "envoyproxy/gateway: internal/provider/kubernetes"
    method: read
    releases: &releases [1.2.0, 1.9.0]
    images: [envoyproxy/gateway, envoyproxy/gateway-dev, envoy-gateway]
    daemon: [envoy-gateway]
    when: {word: server, provider: Kubernetes}
    config: file
    settings:
      file: {flags: [config-path, c]}
      provider: {key: [provider, type], fallback: Kubernetes}
      limited: {key: [provider, kubernetes, watch, type]}
      alone: {key: [provider, kubernetes, leaderElection, disable]}
      home: {env: [ENVOY_GATEWAY_NAMESPACE], fallback: envoy-gateway-system}
    election:
      - {name: 5b9825d2.gateway.envoyproxy.io, scope: $home, when: {alone: false}}
    watches:
      - resources: [gatewayclasses.gateway.networking.k8s.io, nodes]
      - when: {limited: false}
        resources:
          [gateways.gateway.networking.k8s.io, httproutes.gateway.networking.k8s.io, services, secrets, configmaps,
           endpointslices.discovery.k8s.io, deployments.apps]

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
