version: 1
profiles:
  terway:
    title: Terway
    source: "AliyunContainerService/terway: pkg/k8s"
    method: read
    releases: [1.17.5]
    programs: [terwayd]
    daemon: [terwayd]
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node}
      - {verbs: [list], resources: [pods], scope: $cluster, why: finding its node's pods}
