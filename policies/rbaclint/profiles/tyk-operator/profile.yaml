version: 1
profiles:
  tyk-operator:
    title: Tyk Operator
    source: "TykTechnologies/tyk-operator: main.go, controllers"
    method: read
    releases: [0.14.2, 0.18.0]
    images: [tyk-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [apidefinitions.tyk.tyk.io, securitypolicies.tyk.tyk.io, operatorcontexts.tyk.tyk.io, subgraphs.tyk.tyk.io,
           supergraphs.tyk.tyk.io, secrets, ingresses.networking.k8s.io]
