version: 1
profiles:
  haproxy-ingress:
    title: HAProxy Ingress
    source: "jcmoraisjr/haproxy-ingress: pkg/controller"
    method: read
    releases: [0.14.7, 0.16.1]
    images: [jcmoraisjr/haproxy-ingress]
    daemon: [start.sh, haproxy-ingress-controller]
    hidden_by: [remote]
    unless: {init: true}
    settings:
      init: {switch: true, flags: [init]}
      remote: {flags: [apiserver-host]}
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
      isolated: {switch: true, flags: [force-namespace-isolation]}
      podless: {switch: true, flags: [disable-pod-list], before: 0.16.0}
    watches:
      - {resources: [ingresses.networking.k8s.io], since: 0.11.0, long_standing: true}
      - {resources: [ingressclasses.networking.k8s.io], since: 0.14.7, level: likely}
      - {resources: [pods], when: {podless: false}}
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints]}
      - {resources: &used [configmaps, services, secrets], since: 0.15.0, long_standing: true}
      # In older releases, --watch-namespace alone does not narrow these.
      - {resources: *used, before: 0.15.0, when: {isolated: true}}
      - {resources: *used, scope: $cluster, before: 0.15.0, when: {isolated: false}}
