version: 1
profiles:
  dell-powerscale-csi-node:
    title: Dell PowerScale CSI driver
    source: "dell/csi-powerscale: service/node.go, service/service.go"
    method: read
    releases: [2.10.0, 2.16.0]
    images: [csi-isilon]
    when: {mode: node}
    settings:
      mode: {env: [X_CSI_MODE]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: likely, why: registering its node}

  dell-powerstore-csi-node:
    title: Dell PowerStore CSI driver
    source: "dell/csi-powerstore: pkg/node"
    method: read
    releases: [2.11.0, 2.16.0]
    images: [csi-powerstore]
    when: {mode: node}
    settings:
      mode: {env: [X_CSI_MODE]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: optional, why: the labels of its node}
