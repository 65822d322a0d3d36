version: 1
profiles:
  ovn-kubernetes:
    title: OVN-Kubernetes control plane
    source: "ovn-org/ovn-kubernetes 1.0.0: dist/images/ovnkube.sh, go-controller/pkg/factory"
    method: read
    programs: [ovnkube.sh]
    when: {word: [ovn-master, ovn-cluster-manager]}
    watches:
      - {resources: [nodes, services, endpointslices.discovery.k8s.io], level: likely}
      - {resources: [pods, namespaces, networkpolicies.networking.k8s.io], when: {word: ovn-master}, level: likely}

  ovn-kubernetes-identity:
    title: OVN-Kubernetes identity
    source: "ovn-org/ovn-kubernetes 1.0.0: dist/images/ovnkube.sh, go-controller/cmd/ovnkube-identity"
    method: read
    programs: [ovnkube.sh]
    when: {word: ovnkube-identity}
    watches:
      - {resources: [certificatesigningrequests.certificates.k8s.io], level: likely}
      - {resources: [nodes], level: likely}

  # A node daemon calls the API with its node's certificate, but the script that starts it uses the pod's token.
  ovn-kubernetes-database-client:
    title: OVN-Kubernetes start-up script
    source: &script "ovn-org/ovn-kubernetes 1.0.0: dist/images/ovnkube.sh"
    method: read
    programs: [ovnkube.sh]
    when:
      word:
        [ovn-node, ovn-controller, ovn-master, ovnkube-controller, ovnkube-controller-with-node, run-ovn-northd,
         ovn-dbchecker]
    settings:
      home: &home {env: [OVN_KUBERNETES_NAMESPACE], fallback: ovn-kubernetes}
      north: {env: [OVN_NORTH]}
    needs:
      - {verbs: [get], resources: [endpoints], name: $any, scope: $home, unless: {north: local}, level: likely,
         why: finding the OVN databases}

  ovn-kubernetes-database:
    title: OVN-Kubernetes southbound database
    source: *script
    method: read
    programs: [ovnkube.sh]
    when: {word: sb-ovsdb}
    settings: {home: *home}
    needs:
      # It patches only where its address has changed, which the project's own role does not allow.
      - {verbs: [get], resources: [endpoints], name: $any, scope: $home, level: likely, why: publishing its address}
      - {verbs: [create], resources: [endpoints], scope: $home, level: likely, why: publishing its address}
