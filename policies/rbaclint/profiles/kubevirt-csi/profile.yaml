version: 1
profiles:
  kubevirt-csi-node:
    title: KubeVirt CSI node plugin
    source: "kubevirt/csi-driver 27b52aa: cmd/kubevirt-csi-driver"
    method: read
    images: [kubevirt-csi-driver]
    daemon: [kubevirt-csi-driver]
    when: {node: true, name: true}
    hidden_by: [remote]
    settings:
      node: {flags: [run-node-service], switch: true, fallback: "true"}
      name: {flags: [node-name]}
      remote: {flags: [tenant-cluster-kubeconfig]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: likely, why: finding its node's virtual machine}
