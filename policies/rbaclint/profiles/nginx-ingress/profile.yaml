version: 1
profiles:
  nginx-ingress:
    title: F5 NGINX Ingress Controller
    source: "nginx/kubernetes-ingress: cmd/nginx-ingress, internal/k8s/controller.go"
    method: read
    releases: [3.6.0, 5.5.4]
    images: [nginx/nginx-ingress, nginx-plus-ingress]
    daemon: [nginx-ingress]
    hidden_by: [remote, labelled]
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass -watch-namespace=%s"}
      secrets: {flags: [watch-secret-namespace], fallback: $scope}
      labelled: {flags: [watch-namespace-label]}
      remote: {flags: [proxy]}
      class: {flags: [ingress-class], fallback: nginx}
      custom: {switch: true, flags: [enable-custom-resources], fallback: "true"}
      elect: {switch: true, flags: [enable-leader-election], fallback: "true"}
      lock: {flags: [leader-election-lock-name], fallback: nginx-ingress-leader-election}
      maps: {flags: [nginx-configmaps]}
      listeners: {flags: [global-configuration]}
      certificates: {switch: true, flags: [enable-cert-manager]}
      dns: {switch: true, flags: [enable-external-dns]}
    # The lock guards only status updates.
    election:
      - {name: $lock, when: {elect: true}, level: optional}
    watches:
      - resources: [ingresses.networking.k8s.io, services, pods, endpointslices.discovery.k8s.io]
      - {resources: [secrets], scope: $secrets}
      - when: {custom: true}
        resources:
          [virtualservers.k8s.nginx.org, virtualserverroutes.k8s.nginx.org, transportservers.k8s.nginx.org,
           policies.k8s.nginx.org]
      # The watch is on every ConfigMap in the namespace of the one that the flag names.
      - {resources: [configmaps], scope: $anywhere, when: {maps: true}}
      - {resources: [globalconfigurations.k8s.nginx.org], object: $listeners, when: {custom: true}}
      - {resources: [certificates.cert-manager.io], when: {certificates: true}}
      - {resources: [dnsendpoints.externaldns.nginx.org], when: {dns: true}}
    needs:
      - {verbs: [get], resources: [ingressclasses.networking.k8s.io], name: $class, why: its checks at start}
      - {verbs: [get], resources: [configmaps], object: $maps, why: its configuration}
      - {verbs: [get], resources: [pods], name: $any, since: 4.0.0, why: finding its own pod}
