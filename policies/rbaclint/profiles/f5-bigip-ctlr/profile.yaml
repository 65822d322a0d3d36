version: 1
profiles:
  f5-bigip-ctlr:
    title: F5 BIG-IP Container Ingress Services
    source: "F5Networks/k8s-bigip-ctlr: cmd/k8s-bigip-ctlr/main.go, pkg/appmanager, pkg/controller/informers.go"
    method: read
    releases: [2.18.0, 2.20.1]
    images: [k8s-bigip-ctlr, cntr-ingress-svcs]
    daemon: [k8s-bigip-ctlr]
    # With a label for its namespaces, it watches those that have the label at run time.
    hidden_by: [label]
    settings:
      scope: {flags: [namespace], repeats: true, fallback: $cluster, narrow: "pass --namespace=%s"}
      label: {flags: [namespace-label]}
      custom: {switch: true, flags: [custom-resource-mode]}
      mode: {flags: [controller-mode]}
      ingresses: {switch: true, flags: [manage-ingress], fallback: "true"}
    watches:
      - resources: [services, secrets]
      - {resources: [nodes], scope: $cluster}
      - {resources: [ingresses.networking.k8s.io], when: {custom: false, mode: false, ingresses: true}}
