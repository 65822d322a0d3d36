version: 1
profiles:
  ingress-nginx:
    title: ingress-nginx
    source: 'kubernetes/ingress-nginx: cmd/nginx/main.go, internal/ingress/controller'
    method: read
    releases: [1.0.0, 1.15.1]
    images: [ingress-nginx/controller, ingress-nginx/controller-chroot, nginx-ingress-controller]
    daemon: [nginx-ingress-controller]
    hidden_by: [server]
    settings:
      alone: {flags: [disable-leader-election], switch: true}
      lock: {flags: [election-id], fallback: ingress-controller-leader, since: 1.0.0}
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
      selector: {flags: [watch-namespace-selector]}
      server: {flags: [apiserver-host]}
      services: {flags: [publish-service, default-backend-service], repeats: true}
      status: {flags: [update-status], switch: true, fallback: "true"}
    # The lock guards only status updates: traffic is served without it.
    election:
      - resources: [configmaps]
        name: $lock
        level: optional
        since: 1.0.0
        before: 1.3.1
        unless: {alone: true}
      - {name: $lock, level: optional, since: 1.3.0, unless: {alone: true}}
    watches:
      - {resources: [services, secrets, configmaps]}
      - {resources: [ingresses.networking.k8s.io], since: 1.0.0, long_standing: true}
      - {resources: [endpoints], before: 1.4.0}
      - {resources: [endpointslices.discovery.k8s.io], since: 1.4.0, long_standing: true}
      - {resources: [namespaces], when: {selector: true}}
      - resources: [ingressclasses.networking.k8s.io]
        level: optional
        since: 1.0.0
        when: {scope: $cluster}
        why: IngressClass support
    needs:
      - {verbs: [get], resources: [services], object: $services, why: its checks at start}
      - {verbs: [get], resources: [pods], name: $any, since: 1.0.0, why: its checks at start}
      - verbs: [get]
        resources: [namespaces]
        name: $scope
        unless: {scope: $cluster}
        why: its checks at start
      - verbs: [update]
        resources: [ingresses.networking.k8s.io/status]
        scope: $scope
        level: optional
        since: 1.0.0
        when: {status: true}
        why: publishing addresses
