version: 1
profiles:
  kube-dns:
    title: kube-dns
    source: "kubernetes/dns: cmd/kube-dns, pkg/dns/dns.go"
    method: read
    releases: [1.22.28, 1.26.7]
    images: [k8s-dns-kube-dns, k8s-dns-kube-dns-amd64]
    daemon: [kube-dns]
    hidden_by: [remote]
    settings:
      remote: {flags: [kube-master-url, kubecfg-file]}
    watches:
      - resources: [services, endpoints]
