version: 1
profiles:
  openshift-router:
    title: OpenShift router
    source: "openshift/router 4b401a8: pkg/cmd/infra/router, pkg/router/controller/factory, pkg/router/template"
    method: read
    images: [origin-haproxy-router, ose-haproxy-router, ose-haproxy-router-rhel9]
    daemon: [openshift-router]
    since: 4.6.0
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
      scope: {flags: [namespace, "n"], fallback: $cluster}
      old: {flags: [watch-endpoints], env: [ROUTER_WATCH_ENDPOINTS], switch: true}
      labels: {flags: [namespace-labels], env: [NAMESPACE_LABELS]}
      status: {flags: [update-status], env: [ROUTER_UPDATE_STATUS], switch: true, fallback: "true"}
    watches:
      - {resources: [routes.route.openshift.io], level: likely}
      - {resources: [services], level: likely}
      - {resources: [endpointslices.discovery.k8s.io], when: {old: false}, level: likely}
      - {resources: [endpoints], when: {old: true}, level: likely}
      - {resources: [namespaces], when: {labels: true}, level: likely}
    needs:
      - verbs: [update]
        resources: [routes.route.openshift.io/status]
        scope: $scope
        when: {status: true}
        level: likely
        why: admitting routes
