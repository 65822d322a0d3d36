version: 1
profiles:
  agentgateway-controller:
    title: agentgateway controller
    source: "agentgateway/agentgateway: controller/pkg/setup, controller/api/settings"
    method: read
    releases: [1.0.0, 1.4.1]
    images: [agentgateway/controller]
    generic_images: [controller]
    signs: {env: [AGW_DISCOVERY_NAMESPACE_SELECTORS, AGW_LOG_LEVEL]}
    daemon: [agentgateway]
    settings:
      alone: {switch: true, env: [AGW_DISABLE_LEADER_ELECTION]}
      home: {env: [POD_NAMESPACE], fallback: $own}
    election:
      - {name: agentgateway-agentgateway, scope: $home, when: {alone: false}}
    watches:
      - resources: [namespaces, services, secrets, configmaps, endpointslices.discovery.k8s.io]
      - level: likely
        resources:
          [serviceaccounts, deployments.apps, gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io,
           httproutes.gateway.networking.k8s.io, referencegrants.gateway.networking.k8s.io,
           agentgatewaybackends.agentgateway.dev, agentgatewaypolicies.agentgateway.dev]
