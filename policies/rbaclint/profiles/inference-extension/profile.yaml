version: 1
profiles:
  inference-endpoint-picker:
    title: Inference endpoint picker
    source: "kubernetes-sigs/gateway-api-inference-extension: cmd/epp, pkg/epp/server"
    method: read
    releases: [1.0.0, 1.5.0]
    images: [gateway-api-inference-extension/epp]
    daemon: [epp]
    since: 1.0.0
    when: {pool: true}
    settings:
      pool: {flags: [pool-name]}
      group: {flags: [pool-group], fallback: inference.networking.k8s.io}
      scope: {flags: [pool-namespace], env: [NAMESPACE], fallback: default}
    watches:
      - resources: [pods]
      - resources: [inferencepools.inference.networking.k8s.io]
        name: $pool
        when: {group: inference.networking.k8s.io}
