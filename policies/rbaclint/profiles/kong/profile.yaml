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
      classes:
        switch: true
        flags: [enable-controller-ingress-class-networkingv1]
        env: [CONTROLLER_ENABLE_CONTROLLER_INGRESS_CLASS_NETWORKINGV1]
        fallback: "true"
      parameters:
        switch: true
        flags: [enable-controller-ingress-class-parameters]
        env: [CONTROLLER_ENABLE_CONTROLLER_INGRESS_CLASS_PARAMETERS]
        fallback: "true"
      tcp:
        switch: true
        flags: [enable-controller-tcpingress]
        env: [CONTROLLER_ENABLE_CONTROLLER_TCPINGRESS]
        fallback: "true"
      udp:
        switch: true
        flags: [enable-controller-udpingress]
        env: [CONTROLLER_ENABLE_CONTROLLER_UDPINGRESS]
        fallback: "true"
      overrides:
        switch: true
        flags: [enable-controller-kongingress]
        env: [CONTROLLER_ENABLE_CONTROLLER_KONGINGRESS]
        fallback: "true"
      consumers:
        switch: true
        flags: [enable-controller-kongconsumer]
        env: [CONTROLLER_ENABLE_CONTROLLER_KONGCONSUMER]
        fallback: "true"
      cluster_plugins:
        switch: true
        flags: [enable-controller-kongclusterplugin]
        env: [CONTROLLER_ENABLE_CONTROLLER_KONGCLUSTERPLUGIN]
        fallback: "true"
      upstreams:
        switch: true
        flags: [enable-controller-kong-upstream-policy]
        env: [CONTROLLER_ENABLE_CONTROLLER_KONG_UPSTREAM_POLICY]
        fallback: "true"
      vaults:
        switch: true
        flags: [enable-controller-kong-vault]
        env: [CONTROLLER_ENABLE_CONTROLLER_KONG_VAULT]
        fallback: "true"
      gateways: {flags: [kong-admin-svc], env: [CONTROLLER_KONG_ADMIN_SVC]}
      forced: {flags: [force-leader-election], env: [CONTROLLER_FORCE_LEADER_ELECTION]}
      lock: {flags: [election-id], env: [CONTROLLER_ELECTION_ID], fallback: 5b374a9e.konghq.com}
      home: {flags: [election-namespace], env: [CONTROLLER_ELECTION_NAMESPACE], fallback: $own}
    # It also takes the lock where Kong has a database, which only Kong can tell it.
    election:
      - {name: $lock, scope: $home, since: 3.2.0, when: {gateways: true}, unless: {forced: disabled}}
      - {name: $lock, scope: $home, since: 3.2.0, when: {forced: enabled}}
    watches:
      - {resources: [services], when: {services: true}}
      - {resources: [endpointslices.discovery.k8s.io], since: 2.10.0, long_standing: true, when: {services: true}}
      - {resources: [endpoints], since: 2.0.0, before: 2.10.0, when: {services: true}}
      - {resources: [ingresses.networking.k8s.io], since: 2.0.0, long_standing: true, when: {ingresses: true}}
      - {resources: [kongplugins.configuration.konghq.com], before: 3.0.0, when: {plugins: true}, level: likely}
      - {resources: [secrets], before: 3.2.0, level: likely}
      - {resources: [secrets], since: 3.2.0}
      - {resources: [configmaps], since: 3.4.0}
      - {resources: [kongplugins.configuration.konghq.com], since: 3.0.0, when: {plugins: true}}
      - {resources: [ingressclasses.networking.k8s.io], since: 3.0.0, when: {classes: true}}
      - {resources: [ingressclassparameterses.configuration.konghq.com], since: 3.0.0, when: {parameters: true}}
      - {resources: [tcpingresses.configuration.konghq.com], since: 3.0.0, when: {tcp: true}}
      - {resources: [udpingresses.configuration.konghq.com], since: 3.0.0, when: {udp: true}}
      - {resources: [kongingresses.configuration.konghq.com], since: 3.0.0, when: {overrides: true}}
      - {resources: [kongconsumers.configuration.konghq.com], since: 3.0.0, when: {consumers: true}}
      - {resources: [kongconsumergroups.configuration.konghq.com], since: 3.2.0, when: {consumers: true}}
      - {resources: [kongclusterplugins.configuration.konghq.com], scope: $cluster, since: 3.0.0, when: {cluster_plugins: true}}
      - {resources: [kongupstreampolicies.configuration.konghq.com], since: 3.0.0, when: {upstreams: true}}
      - {resources: [kongvaults.configuration.konghq.com], scope: $cluster, since: 3.1.0, when: {vaults: true}}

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
