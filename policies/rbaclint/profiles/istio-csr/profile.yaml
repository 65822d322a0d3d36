version: 1
profiles:
  istio-csr:
    title: cert-manager's istio-csr
    source: "cert-manager/istio-csr: cmd/app, pkg/controller"
    method: read
    releases: [0.9.0, 0.17.0]
    images: [cert-manager-istio-csr]
    daemon: [cert-manager-istio-csr]
    settings:
      home: {flags: [leader-election-namespace], fallback: istio-system}
    election:
      - {name: istio-csr, scope: $home, level: likely}
    watches:
      - {resources: [configmaps, namespaces], level: likely}
