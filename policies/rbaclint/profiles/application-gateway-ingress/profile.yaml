version: 1
profiles:
  application-gateway-ingress:
    title: Application Gateway Ingress Controller
    source: "Azure/application-gateway-kubernetes-ingress: cmd/appgw-ingress, pkg/k8scontext/context.go"
    method: read
    releases: [1.7.5, 1.9.8]
    images: &images [azure-application-gateway/kubernetes-ingress]
    daemon: [appgw-ingress]
    when: {cleanup: false, fleet: false}
    settings:
      cleanup: &cleanup {flags: [cleanup-oec], switch: true}
      fleet: {env: [MULTI_CLUSTER_MODE], switch: true}
    # KUBERNETES_WATCHNAMESPACE only filters what these cluster-wide watches return.
    watches:
      - resources: [endpoints, pods, secrets, services, ingresses.networking.k8s.io]
      - {resources: [ingressclasses.networking.k8s.io, azureapplicationgatewayrewrites.appgw.ingress.azure.io], level: likely}

  application-gateway-ingress-cleanup:
    title: Application Gateway Ingress clean-up job
    source: "Azure/application-gateway-kubernetes-ingress: pkg/cni/cleanup.go"
    method: read
    releases: [1.8.0, 1.9.8]
    images: *images
    when: {cleanup: true}
    settings:
      cleanup: *cleanup
      home: {env: [AGIC_POD_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [list, delete], resources: [overlayextensionconfigs.acn.azure.com], scope: $home, level: likely,
         why: removing its overlay settings}
