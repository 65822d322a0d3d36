version: 1
profiles:
  kube-router:
    title: kube-router
    source: "cloudnativelabs/kube-router: pkg/cmd/kube-router.go"
    method: read
    releases: [1.6.0, 2.1.0, 2.11.1]
    images: [kube-router]
    daemon: [kube-router]
    hidden_by: [remote]
    unless: {cleanup: true}
    settings:
      remote: {flags: [master]}
      cleanup: {switch: true, flags: [cleanup-config]}
    watches:
      - resources: [services, pods, nodes, namespaces, networkpolicies.networking.k8s.io]
      - {resources: [endpointslices.discovery.k8s.io], since: 2.0.0, long_standing: true}
      - {resources: [endpoints], before: 2.6.0}
