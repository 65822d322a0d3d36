version: 1
profiles:
  k8s-gateway:
    title: k8s_gateway
    source: "ori-edge/k8s_gateway: kubernetes.go, setup.go"
    method: read
    releases: [0.3.2, 0.4.0]
    images: [k8s_gateway]
    when: {serves: true}
    config: file
    hidden_by: [remote]
    settings:
      file: {flags: [conf], fallback: Corefile}
      serves: {text: '(?m)^\s*k8s_gateway\b'}
      remote: {text: '(?m)^\s*kubeconfig\s'}
      chosen: {text: '(?m)^\s*resources\s'}
    # Its successors watch only the kinds that the Corefile lists.
    watches:
      - {resources: [services, ingresses.networking.k8s.io], when: {chosen: false}}
