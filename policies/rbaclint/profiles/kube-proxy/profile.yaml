version: 1
profiles:
  kube-proxy:
    title: kube-proxy
    source: "kubernetes/kubernetes 002c85b: cmd/kube-proxy/app/server.go"
    method: read
    images: [kube-proxy, kube-proxy-amd64, kube-proxy-arm64]
    daemon: [kube-proxy]
    when: {file: false}
    hidden_by: [remote]
    settings:
      file: {flags: [config]}
      remote: {flags: [master]}
    watches:
      - resources: [services]
      - {resources: [endpointslices.discovery.k8s.io], level: likely}
      - {resources: [nodes], name: $any, level: likely}

  kube-proxy-configured:
    title: kube-proxy
    source: "kubernetes/kubernetes 002c85b: cmd/kube-proxy/app/server.go"
    method: read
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
      - {resources: [nodes], name: $any, level: likely}
