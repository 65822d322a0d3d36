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
      - {resources: [services], when: {services: true}}
      - {resources: [endpointslices.discovery.k8s.io], since: 2.10.0, long_standing: true, when: {services: true}}
      - {resources: [endpoints], since: 2.0.0, before: 2.10.0, when: {services: true}}
      - {resources: [ingresses.networking.k8s.io], since: 2.0.0, long_standing: true, when: {ingresses: true}}
      - {resources: [kongplugins.configuration.konghq.com], when: {plugins: true}, level: likely}
      - {resources: [secrets], level: likely}

  kong-operator:
    title: Kong Operator
    source: "Kong/kong-operator: modules/cli, modules/manager, controller/dataplane, controller/gateway"
    method: read
    releases: [1.4.1, 2.2.3]
    images: [kong/kong-operator, kong/gateway-operator, kong/gateway-operator-oss]
    daemon: [manager]
    settings:
      scope:
        flags: [watch-namespaces]
        env: [KONG_OPERATOR_WATCH_NAMESPACES, GATEWAY_OPERATOR_WATCH_NAMESPACES]
        since: 2.0.0
        fallback: $cluster
        narrow: "set KONG_OPERATOR_WATCH_NAMESPACES to %s"
      alone:
        switch: true
        flags: [no-leader-election]
        env: [KONG_OPERATOR_NO_LEADER_ELECTION, GATEWAY_OPERATOR_NO_LEADER_ELECTION]
      home: {env: [POD_NAMESPACE], fallback: $own}
      planes:
        switch: true
        flags: [enable-controller-dataplane]
        env: [KONG_OPERATOR_ENABLE_CONTROLLER_DATAPLANE, GATEWAY_OPERATOR_ENABLE_CONTROLLER_DATAPLANE]
        fallback: "true"
      gateways:
        switch: true
        flags: [enable-controller-gateway]
        env: [KONG_OPERATOR_ENABLE_CONTROLLER_GATEWAY, GATEWAY_OPERATOR_ENABLE_CONTROLLER_GATEWAY]
        fallback: "true"
    election:
      - {name: a7feedc84.konghq.com, scope: $home, when: {alone: false}}
    watches:
      - when: {planes: true}
        resources:
          [dataplanes.gateway-operator.konghq.com, secrets, services, configmaps, deployments.apps,
           horizontalpodautoscalers.autoscaling, poddisruptionbudgets.policy]
      - when: {gateways: true}
        level: likely
        resources: [gateways.gateway.networking.k8s.io, controlplanes.gateway-operator.konghq.com, networkpolicies.networking.k8s.io]
