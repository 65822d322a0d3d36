version: 1
profiles:
  keda-http-operator:
    title: KEDA HTTP operator
    source: "kedacore/http-add-on: operator/main.go, operator/controllers/http"
    method: read
    releases: &releases [0.8.0, 0.12.0, 0.13.0, 0.15.0]
    images: [http-add-on-operator]
    settings:
      # Releases before 0.13.0 also take the variable without its prefix.
      scope:
        env: [KEDA_HTTP_OPERATOR_WATCH_NAMESPACE, WATCH_NAMESPACE]
        fallback: $cluster
        narrow: set KEDA_HTTP_OPERATOR_WATCH_NAMESPACE to %s
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: http-add-on.keda.sh, when: {elect: true}}
    watches:
      - resources: [httpscaledobjects.http.keda.sh, scaledobjects.keda.sh]
      - {resources: [interceptorroutes.http.keda.sh], since: 0.14.0}

  keda-http-interceptor:
    title: KEDA HTTP interceptor
    source: "kedacore/http-add-on: interceptor/main.go, pkg/k8s"
    method: read
    releases: *releases
    images: [http-add-on-interceptor]
    settings:
      scope: {env: [KEDA_HTTP_WATCH_NAMESPACE], fallback: $cluster, narrow: "set KEDA_HTTP_WATCH_NAMESPACE to %s"}
    watches:
      - resources: [httpscaledobjects.http.keda.sh]
      - {resources: [interceptorroutes.http.keda.sh], since: 0.14.0}
      - {resources: [endpointslices.discovery.k8s.io], since: 0.13.0}
      - {resources: [endpointslices.discovery.k8s.io], scope: $cluster, since: 0.11.0, before: 0.13.0}
      - {resources: [endpoints], scope: $cluster, since: 0.8.0, before: 0.11.0}
      - {resources: [services], scope: $cluster, since: 0.9.0, before: 0.12.2}

  keda-http-scaler:
    title: KEDA HTTP scaler
    source: "kedacore/http-add-on: scaler/main.go, pkg/k8s/endpoints.go"
    method: read
    releases: *releases
    images: [http-add-on-scaler]
    watches:
      - {resources: [endpointslices.discovery.k8s.io], since: 0.11.0}
      - {resources: [endpoints], since: 0.8.0, before: 0.11.0}
      - {resources: [httpscaledobjects.http.keda.sh], level: likely}
