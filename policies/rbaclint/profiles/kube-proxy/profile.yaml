version: 1
profiles:
  kube-proxy:
    title: kube-proxy
    source: "kubernetes/kubernetes, in the copies that openshift/sdn carries, and at 002c85b: cmd/kube-proxy/app/server.go"
    method: read
    releases: [1.21.1, 1.26.0, 1.30.3]
    images: [kube-proxy, kube-proxy-amd64, kube-proxy-arm64]
    daemon: [kube-proxy]
    when: {file: false}
    hidden_by: [remote]
    settings:
      file: {flags: [config]}
      remote: {flags: [master]}
    watches:
      - resources: [services]
      - {resources: [endpointslices.discovery.k8s.io], since: 1.26.0, long_standing: true}
      - {resources: [nodes], name: $any, since: 1.26.0, long_standing: true}
      # A feature gate or the userspace mode could do without these.
      - {resources: [endpointslices.discovery.k8s.io], before: 1.26.0, level: likely}
      - {resources: [nodes], name: $any, since: 1.25.0, before: 1.26.0, level: likely}

  kube-proxy-configured:
    title: kube-proxy
    source: "kubernetes/kubernetes, in the copies that openshift/sdn carries, and at 002c85b: cmd/kube-proxy/app/server.go"
    method: read
    releases: [1.21.1, 1.26.0, 1.30.3]
    images: [kube-proxy, kube-proxy-amd64, kube-proxy-arm64]
    daemon: [kube-proxy]
    when: {file: true, identity: [none, /var/lib/kube-proxy/kubeconfig.conf]}
    config: file
    settings:
      file: {flags: [config]}
      # kubeadm's kubeconfig, at that path, names the pod's own token.
      identity: {key: [clientConnection, kubeconfig], fallback: none}
    watches:
      - {resources: [services, endpointslices.discovery.k8s.io], level: likely}
      - {resources: [nodes], name: $any, since: 1.25.0, level: likely}
