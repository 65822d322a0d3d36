version: 1
profiles:
  ingress-gce:
    title: GCE ingress controller
    source: "kubernetes/ingress-gce: cmd/glbc, pkg/context, pkg/flags"
    method: read
    releases: [1.26.0, 1.38.8, 1.41.1]
    images: [ingress-gce-glbc, ingress-gce-glbc-amd64]
    daemon: [glbc]
    hidden_by: [remote]
    settings:
      remote: {flags: [apiserver-host]}
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: pass --watch-namespace=%s}
      elect: {flags: [leader-elect], switch: true, fallback: "true"}
      lock: {flags: [lock-object-name], fallback: ingress-gce-lock}
      home: {flags: [lock-object-namespace], fallback: kube-system}
    election:
      - {name: $lock, scope: $home, when: {elect: true}}
    watches:
      - resources: [ingresses.networking.k8s.io, services, pods, nodes, endpointslices.discovery.k8s.io]

  ingress-gce-default-backend:
    title: GCE ingress default backend
    source: "kubernetes/ingress-gce: cmd/404-server-with-metrics"
    method: read
    releases: [1.38.8]
    images: [ingress-gce-404-server-with-metrics, ingress-gce-404-server-with-metrics-amd64]
    no_requests: true
