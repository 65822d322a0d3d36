version: 1
profiles:
  nginx-gateway-fabric:
    title: NGINX Gateway Fabric
    source: "nginx/nginx-gateway-fabric: cmd/gateway, internal/controller/manager.go, internal/controller/provisioner"
    method: read
    releases: [1.4.0, 2.0.0, 2.6.7]
    images: [nginx-gateway-fabric]
    daemon: [gateway]
    when: {word: [controller, static-mode]}
    settings:
      scope: {flags: [watch-namespaces], repeats: true, fallback: $cluster, narrow: "pass --watch-namespaces=%s"}
      alone: {switch: true, flags: [leader-election-disable]}
      lock: {flags: [leader-election-lock-name], fallback: nginx-gateway-leader-election-lock}
      control: {flags: [config, c]}
      experimental: {switch: true, flags: [gateway-api-experimental-features]}
      inference: {switch: true, flags: [gateway-api-inference-extension]}
      filters: {switch: true, flags: [snippets-filters]}
      snippets: {switch: true, flags: [snippets]}
    election:
      - {name: $lock, when: {alone: false}}
    watches:
      - resources:
          [gatewayclasses.gateway.networking.k8s.io, gateways.gateway.networking.k8s.io,
           httproutes.gateway.networking.k8s.io, grpcroutes.gateway.networking.k8s.io,
           referencegrants.gateway.networking.k8s.io, services, secrets, namespaces, endpointslices.discovery.k8s.io]
      - since: 1.4.0
        resources:
          [customresourcedefinitions.apiextensions.k8s.io, nginxproxies.gateway.nginx.org,
           clientsettingspolicies.gateway.nginx.org, observabilitypolicies.gateway.nginx.org]
      - {resources: [upstreamsettingspolicies.gateway.nginx.org], since: 1.6.0}
      - {resources: [deployments.apps, daemonsets.apps, serviceaccounts, configmaps], since: 2.0.0}
      - {resources: [horizontalpodautoscalers.autoscaling], since: 2.1.0}
      - since: 2.4.0
        resources:
          [proxysettingspolicies.gateway.nginx.org, authenticationfilters.gateway.nginx.org, ratelimitpolicies.gateway.nginx.org]
      - {resources: [wafpolicies.gateway.nginx.org], since: 2.6.0}
      - {resources: [nginxgateways.gateway.nginx.org], when: {control: true}}
      - {resources: [snippetsfilters.gateway.nginx.org], since: 1.5.0, when: {filters: true}}
      - {resources: [snippetsfilters.gateway.nginx.org, snippetspolicies.gateway.nginx.org], since: 2.4.0, when: {snippets: true}}
      - {resources: [inferencepools.inference.networking.k8s.io], since: 2.2.0, when: {inference: true}}
      - resources: [configmaps, backendtlspolicies.gateway.networking.k8s.io, tlsroutes.gateway.networking.k8s.io]
        since: 1.4.0
        before: 2.0.0
        when: {experimental: true}
      - resources:
          [backendtlspolicies.gateway.networking.k8s.io, tlsroutes.gateway.networking.k8s.io,
           listenersets.gateway.networking.k8s.io]
        since: 2.6.0
        level: likely
        probe: true

  nginx-gateway-fabric-certs:
    title: NGINX Gateway Fabric's certificate job
    source: "nginx/nginx-gateway-fabric: cmd/gateway/certs.go"
    method: read
    releases: [2.0.0, 2.6.7]
    images: [nginx-gateway-fabric]
    when: {word: generate-certs}
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $any, why: its certificates}
      - {verbs: [create], resources: [secrets], scope: $home, level: likely, why: its certificates}
