version: 1
profiles:
  kiali-operator:
    title: Kiali operator
    source: "kiali/kiali-operator: watches-k8s.yaml, watches-os.yaml"
    method: read
    releases: [1.89.0, 2.8.0, 2.29.0]
    images: [kiali-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources: [kialis.kiali.io]
      - {resources: [secrets], since: 2.8.0}
