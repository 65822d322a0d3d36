version: 1
profiles:
  apisix-ingress-controller:
    title: APISIX Ingress Controller
    source: "apache/apisix-ingress-controller: internal/manager, internal/controller"
    method: read
    releases: [2.0.1]
    images: [apisix-ingress-controller]
    daemon: [apisix-ingress-controller]
    since: 2.0.0
    # It starts a controller for each kind that the server has.
    watches:
      - resources: [ingresses.networking.k8s.io, ingressclasses.networking.k8s.io, secrets]
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints]}
      - {resources: [services, apisixroutes.apisix.apache.org], level: likely}
