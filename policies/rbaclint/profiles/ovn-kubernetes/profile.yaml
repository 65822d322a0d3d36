version: 1
profiles:
  ovn-kubernetes:
    title: OVN-Kubernetes control plane
    source: "ovn-org/ovn-kubernetes 1.0.0: dist/images/ovnkube.sh, go-controller/pkg/factory"
    method: read
    programs: [ovnkube.sh]
    # The node daemons are left out, since they call the API with their node's certificate.
    when: {word: [ovn-master, ovn-cluster-manager]}
    watches:
      - resources: [nodes, services, endpointslices.discovery.k8s.io]
      - {resources: [pods, namespaces, networkpolicies.networking.k8s.io], when: {word: ovn-master}}

  ovn-kubernetes-identity:
    title: OVN-Kubernetes identity
    source: "ovn-org/ovn-kubernetes 1.0.0: dist/images/ovnkube.sh, go-controller/cmd/ovnkube-identity"
    method: read
    programs: [ovnkube.sh]
    when: {word: ovnkube-identity}
    watches:
      - resources: [certificatesigningrequests.certificates.k8s.io]
      - {resources: [nodes], level: likely}
