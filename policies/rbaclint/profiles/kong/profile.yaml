version: 1
profiles:
  kong-ingress-controller:
    title: Kong Ingress Controller
    source: "Kong/kubernetes-ingress-controller: internal/manager, internal/cmd/rootcmd"
    method: read
    releases: [3.2.0, 3.5.13]
    images: [kong/kubernetes-ingress-controller, kong-ingress-controller]
    daemon: [manager, kong-ingress-controller, ingress-container-start.sh]
    hidden_by: [remote]
    settings:
      scope:
        flags: [watch-namespace]
        env: [CONTROLLER_WATCH_NAMESPACE]
        repeats: true
        fallback: $cluster
        narrow: "set CONTROLLER_WATCH_NAMESPACE to %s"
      remote: {flags: [apiserver-host], env: [CONTROLLER_APISERVER_HOST, CONTROLLER_KUBECONFIG]}
      services: {switch: true, flags: [enable-controller-service], env: [CONTROLLER_ENABLE_CONTROLLER_SERVICE], fallback: "true"}
      ingresses:
        switch: true
        flags: [enable-controller-ingress-networkingv1]
        env: [CONTROLLER_ENABLE_CONTROLLER_INGRESS_NETWORKINGV1]
        fallback: "true"
      plugins: {switch: true, flags: [enable-controller-kongplugin], env: [CONTROLLER_ENABLE_CONTROLLER_KONGPLUGIN], fallback: "true"}
    watches:
      - {resources: [services, endpointslices.discovery.k8s.io], when: {services: true}}
      - {resources: [ingresses.networking.k8s.io], when: {ingresses: true}}
      - {resources: [kongplugins.configuration.konghq.com], when: {plugins: true}, level: likely}
      - {resources: [secrets], level: likely}
