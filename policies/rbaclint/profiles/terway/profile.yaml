version: 1
profiles:
  terway:
    title: Terway
    source: "AliyunContainerService/terway: pkg/k8s"
    method: read
    releases: [1.13.7, 1.17.5]
    programs: [terwayd]
    daemon: [terwayd]
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node}
      - {verbs: [list], resources: [pods], scope: $cluster, why: finding its node's pods}

  terway-controlplane:
    title: Terway control plane
    source: "AliyunContainerService/terway: cmd/terway-controlplane, pkg/controller"
    method: read
    releases: [1.13.7, 1.17.5]
    programs: [terway-controlplane]
    daemon: [terway-controlplane]
    # A configuration file lists its controllers.
    watches:
      - {resources: [pods], level: likely}
