version: 1
profiles:
  kube-ovn-controller:
    title: Kube-OVN controller
    source: "kubeovn/kube-ovn: cmd/controller, pkg/controller/controller.go"
    method: read
    releases: [1.12.0, 1.16.2]
    images: &images [kubeovn/kube-ovn]
    when: {word: start-controller.sh}
    election:
      - {name: kube-ovn-controller, level: likely}
    watches:
      - resources:
          [pods, namespaces, nodes, services, vpcs.kubeovn.io, subnets.kubeovn.io, ips.kubeovn.io, vlans.kubeovn.io,
           provider-networks.kubeovn.io]

  kube-ovn-cni:
    title: Kube-OVN node daemon
    source: "kubeovn/kube-ovn: pkg/daemon/controller.go"
    method: read
    releases: [1.12.0, 1.16.2]
    images: *images
    when: {word: start-cniserver.sh}
    watches:
      - resources: [pods, nodes, subnets.kubeovn.io, provider-networks.kubeovn.io]

  kube-ovn-pinger:
    title: Kube-OVN pinger
    source: "kubeovn/kube-ovn: pkg/pinger"
    method: read
    releases: [1.12.0, 1.16.2]
    images: *images
    when: {word: kube-ovn-pinger}
    needs:
      - {verbs: [get], resources: [pods], name: $any, why: finding its own pod}
      - {verbs: [list], resources: [pods, nodes], level: likely, why: finding what to ping}

  kube-ovn-central:
    title: Kube-OVN database
    source: "kubeovn/kube-ovn: pkg/ovn_leader_checker/ovn.go"
    method: read
    releases: [1.12.0, 1.16.2]
    images: *images
    when: {word: start-db.sh}
    needs:
      - {verbs: [patch], resources: [pods], name: $any, level: likely, why: labelling the leader}

  kube-ovn-ovs:
    title: Kube-OVN Open vSwitch
    source: "kubeovn/kube-ovn: dist/images/start-ovs.sh"
    method: read
    releases: [1.12.0, 1.16.2]
    images: *images
    when: {word: start-ovs.sh}
    needs:
      - {verbs: [get], resources: [pods, controllerrevisions.apps], name: $any, level: optional, since: 1.12.0,
         why: telling an upgrade from a removal when it stops}
