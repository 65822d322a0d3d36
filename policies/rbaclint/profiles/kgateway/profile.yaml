version: 1
profiles:
  kgateway:
    title: kgateway
    source: "kgateway-dev/kgateway, as the fork chandler-solo/kgateway has its tags: pkg/kgateway/setup, pkg/krtcollections"
    method: read
    releases: [2.2.0, 2.3.0]
    images: [kgateway]
    daemon: [kgateway]
    since: 2.0.0
    settings:
      alone: {switch: true, env: [KGW_DISABLE_LEADER_ELECTION]}
      home: {env: [POD_NAMESPACE], fallback: $own}
      envoy: {switch: true, env: [KGW_ENABLE_ENVOY], fallback: "true"}
      agents: {env: [KGW_ENABLE_AGENTGATEWAY]}
    # In 2.2 the lock's name tells which data planes it serves.
    election:
      - {name: kgateway, scope: $home, when: {alone: false}, since: 2.1.0, before: 2.2.0}
      - {name: kgateway-envoy, scope: $home, when: {alone: false, envoy: true, agents: "false"}, since: 2.2.0, before: 2.3.0}
      - {name: kgateway-envoy, scope: $home, when: {alone: false}, since: 2.3.0}
    watches:
      - resources: [namespaces, services, secrets, endpointslices.discovery.k8s.io]
      - {resources: [pods, nodes], when: {envoy: true}}
      # These open once their CRDs are there.
      - level: likely
        resources:
          [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io,
           httproutes.gateway.networking.k8s.io, referencegrants.gateway.networking.k8s.io]
      - level: likely
        when: {envoy: true}
        resources: [backends.gateway.kgateway.dev, trafficpolicies.gateway.kgateway.dev, gatewayparameters.gateway.kgateway.dev]
