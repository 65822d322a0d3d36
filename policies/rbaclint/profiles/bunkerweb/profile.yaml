version: 1
profiles:
  bunkerweb-controller:
    title: BunkerWeb ingress controller
    source: "bunkerity/bunkerweb: src/autoconf"
    method: read
    releases: [1.5.5, 1.5.12, 1.6.13]
    images: [bunkerweb-autoconf]
    when: {kubernetes: "yes"}
    settings:
      kubernetes: {env: [KUBERNETES_MODE]}
      gateway: {env: [KUBERNETES_GATEWAY_MODE]}
    watches:
      - {resources: [pods, services, configmaps], level: likely}
      - {resources: [secrets], since: 1.5.5, level: likely}
      - {resources: [ingresses.networking.k8s.io], unless: {gateway: "yes"}, level: likely}
