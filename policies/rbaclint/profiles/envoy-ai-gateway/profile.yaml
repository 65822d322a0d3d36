version: 1
profiles:
  envoy-ai-gateway:
    title: Envoy AI Gateway
    source: "envoyproxy/ai-gateway: cmd/controller/main.go, internal/controller/controller.go"
    method: read
    releases: [0.2.0, 1.1.0]
    images: [ai-gateway-controller]
    settings:
      scope: {flags: [watchNamespaces], since: 0.4.0, fallback: $cluster, narrow: "pass --watchNamespaces=%s"}
      elect: {switch: true, flags: [enableLeaderElection], fallback: "true"}
    election:
      - {name: envoy-ai-gateway-controller, when: {elect: true}}
    watches:
      - resources:
          [aigatewayroutes.aigateway.envoyproxy.io, aiservicebackends.aigateway.envoyproxy.io,
           backendsecuritypolicies.aigateway.envoyproxy.io, gateways.gateway.networking.k8s.io,
           httproutes.gateway.networking.k8s.io, secrets]
