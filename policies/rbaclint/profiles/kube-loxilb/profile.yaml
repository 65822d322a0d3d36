version: 1
profiles:
  kube-loxilb:
    title: kube-loxilb
    source: "loxilb-io/kube-loxilb: cmd/loxilb-agent, pkg/agent/manager/loadbalancer"
    method: read
    releases: [0.8.8, 0.9.8]
    images: [kube-loxilb]
    daemon: [kube-loxilb]
    watches:
      - resources: [services, nodes]
