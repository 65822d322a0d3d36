version: 1
profiles:
  aws-ebs-csi-node:
    title: Amazon EBS CSI node plugin
    source: "kubernetes-sigs/aws-ebs-csi-driver: pkg/driver/node.go"
    method: read
    releases: [1.64.0]
    images: [aws-ebs-csi-driver]
    daemon: [aws-ebs-csi-driver]
    when: {word: node}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: optional, why: removing its node's start-up taint}
