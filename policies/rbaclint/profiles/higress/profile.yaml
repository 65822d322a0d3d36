version: 1
profiles:
  higress:
    title: Higress controller
    source: "alibaba/higress: pkg/cmd/server.go, pkg/ingress/kube"
    method: read
    releases: [2.0.4, 2.2.1]
    images: [higress/higress]
    daemon: [higress]
    when: {word: serve}
    settings:
      scope: {flags: [watchNamespace], fallback: $cluster, narrow: "pass --watchNamespace=%s"}
    watches:
      - resources: [ingresses.networking.k8s.io, services, secrets]
      - level: likely
        resources: [mcpbridges.networking.higress.io, http2rpcs.networking.higress.io, wasmplugins.extensions.higress.io]
      - {resources: [ingressclasses.networking.k8s.io], scope: $cluster, level: likely}
