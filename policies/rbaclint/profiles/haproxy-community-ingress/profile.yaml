version: 1
profiles:
  haproxy-ingress:
    title: HAProxy Ingress
    source: "jcmoraisjr/haproxy-ingress: pkg/controller"
    method: read
    releases: [0.16.1]
    images: [jcmoraisjr/haproxy-ingress]
    daemon: [start.sh, haproxy-ingress-controller]
    hidden_by: [remote]
    unless: {init: true}
    settings:
      init: {switch: true, flags: [init]}
      remote: {flags: [apiserver-host]}
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
    watches:
      - resources: [configmaps, services, secrets, pods, ingresses.networking.k8s.io]
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints]}
