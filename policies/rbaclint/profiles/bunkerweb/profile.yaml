version: 1
profiles:
  bunkerweb-controller:
    title: BunkerWeb ingress controller
    source: "bunkerity/bunkerweb 03ba91e: src/autoconf/IngressController.py, src/autoconf/main.py"
    method: read
    images: [bunkerweb-autoconf]
    when: {kubernetes: "yes"}
    settings:
      kubernetes: {env: [KUBERNETES_MODE]}
    # Single files were read, of no known release.
    watches:
      - {resources: [pods, services, configmaps], scope: $anywhere, level: likely}
