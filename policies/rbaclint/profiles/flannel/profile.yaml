version: 1
profiles:
  flannel:
    title: Flannel
    source: "flannel-io/flannel: main.go, pkg/subnet/kube"
    method: read
    releases: [0.25.0, 0.28.9]
    images: [flannel, flannelcni-flannel, hardened-flannel]
    daemon: [flanneld]
    when: {kube: true}
    hidden_by: [remote]
    settings:
      kube: {switch: true, flags: [kube-subnet-mgr], env: [FLANNELD_KUBE_SUBNET_MGR]}
      remote: {flags: [kube-api-url, kubeconfig-file], env: [FLANNELD_KUBE_API_URL, FLANNELD_KUBECONFIG_FILE]}
      node: {env: [NODE_NAME]}
    watches:
      - resources: [nodes]
    needs:
      - {verbs: [get], resources: [pods], name: $any, when: {node: false}, why: finding its node}
      - {verbs: [patch], resources: [nodes/status], name: $any, why: publishing its subnet}
