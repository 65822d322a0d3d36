version: 1
profiles:
  nginx-gateway-fabric:
    title: NGINX Gateway Fabric
    source: "nginx/nginx-gateway-fabric: cmd/gateway, internal/controller/manager.go"
    method: read
    releases: [1.4.0, 2.0.0, 2.6.7]
    images: [nginx-gateway-fabric]
    daemon: [gateway]
    when: {word: [controller, static-mode]}
    settings:
      scope: {flags: [watch-namespaces], repeats: true, fallback: $cluster, narrow: "pass --watch-namespaces=%s"}
      alone: {switch: true, flags: [leader-election-disable]}
      lock: {flags: [leader-election-lock-name], fallback: nginx-gateway-leader-election-lock}
    election:
      - {name: $lock, when: {alone: false}}
    watches:
      - resources:
          [gatewayclasses.gateway.networking.k8s.io, gateways.gateway.networking.k8s.io,
           httproutes.gateway.networking.k8s.io, grpcroutes.gateway.networking.k8s.io,
           referencegrants.gateway.networking.k8s.io, services, secrets, namespaces, endpointslices.discovery.k8s.io]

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
