version: 1
profiles:
  openfaas:
    title: OpenFaaS faas-netes
    source: "openfaas/faas-netes: main.go, pkg/config"
    method: read
    releases: [0.18.10, 0.18.17]
    images: [openfaas/faas-netes]
    settings:
      scope: {env: [function_namespace], fallback: openfaas-fn}
    watches:
      - resources: [deployments.apps, endpoints]
