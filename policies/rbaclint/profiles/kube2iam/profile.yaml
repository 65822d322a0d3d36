version: 1
profiles:
  kube2iam:
    title: kube2iam
    source: "jtblin/kube2iam: k8s/k8s.go, server/server.go"
    method: read
    releases: [0.11.2, 0.15.0]
    images: [kube2iam]
    daemon: [kube2iam]
    hidden_by: [remote]
    settings:
      remote: {flags: [api-server, api-token]}
    watches:
      - resources: [pods, namespaces]
