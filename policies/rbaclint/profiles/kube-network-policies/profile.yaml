version: 1
profiles:
  kube-network-policies:
    title: kube-network-policies
    source: "kubernetes-sigs/kube-network-policies: cmd/kube-network-policies"
    method: read
    releases: [0.6.1, 1.1.1]
    images: [kube-network-policies]
    # One of its builds learns of pods from another service.
    watches:
      - resources: [networkpolicies.networking.k8s.io]
      - {resources: [namespaces, pods], level: likely}
