version: 1
profiles:
  apisix-ingress-controller:
    title: APISIX Ingress Controller
    source: "apache/apisix-ingress-controller: internal/manager, internal/controller"
    method: read
    releases: [2.0.1, 2.2.0]
    images: [apisix-ingress-controller]
    daemon: [apisix-ingress-controller]
    since: 2.0.0
    # Its configuration file may name the lock, or turn it off.
    election:
      - {name: $any, level: likely}
    # It starts a controller for each kind that the server has.
    watches:
      - resources: [ingresses.networking.k8s.io, ingressclasses.networking.k8s.io, secrets]
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints]}
      - {resources: [services, apisixroutes.apisix.apache.org], level: likely}
      - level: likely
        probe: true
        resources:
          [apisixconsumers.apisix.apache.org, apisixglobalrules.apisix.apache.org, apisixpluginconfigs.apisix.apache.org,
           apisixtlses.apisix.apache.org, apisixupstreams.apisix.apache.org, gatewayproxies.apisix.apache.org,
           backendtrafficpolicies.apisix.apache.org, httproutepolicies.apisix.apache.org]

  apisix-ingress-controller-1:
    title: APISIX Ingress Controller 1
    source: "apache/apisix-ingress-controller: pkg/providers/controller.go, pkg/kube/init.go"
    method: read
    releases: [1.6.0, 1.8.4]
    images: [apisix-ingress-controller]
    daemon: [apisix-ingress-controller]
    since: 1.6.0
    before: 2.0.0
    settings:
      home: {env: [POD_NAMESPACE], fallback: default}
    # Its configuration file may name the lock. It filters namespaces itself, so its watches are always cluster-wide.
    election:
      - {name: $any, scope: $home}
    watches:
      - resources:
          [services, pods, secrets, configmaps, apisixroutes.apisix.apache.org, apisixtlses.apisix.apache.org,
           apisixupstreams.apisix.apache.org, apisixconsumers.apisix.apache.org, apisixpluginconfigs.apisix.apache.org,
           apisixclusterconfigs.apisix.apache.org]
      - {resources: [ingresses.networking.k8s.io], level: likely}
