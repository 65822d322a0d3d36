version: 1
profiles:
  aws-ebs-csi-node:
    title: Amazon EBS CSI node plugin
    source: "kubernetes-sigs/aws-ebs-csi-driver: pkg/driver/node.go"
    method: read
    releases: [1.30.0, 1.64.0]
    images: [aws-ebs-csi-driver]
    daemon: [aws-ebs-csi-driver]
    when: {word: node}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: optional, since: 1.19.0,
         why: removing its node's start-up taint}

  aws-efs-csi-node:
    title: Amazon EFS CSI node plugin
    source: "kubernetes-sigs/aws-efs-csi-driver: pkg/driver/node.go"
    method: read
    releases: [2.0.9, 3.4.1]
    images: [aws-efs-csi-driver]
    daemon: [aws-efs-csi-driver]
    when: {node: true}
    settings:
      node: {env: [CSI_NODE_NAME]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: optional, since: 1.7.2,
         why: removing its node's start-up taint}

  aws-fsx-csi-node:
    title: Amazon FSx CSI node plugin
    source: "kubernetes-sigs/aws-fsx-csi-driver: pkg/driver/node.go"
    method: read
    releases: [1.2.0, 1.9.0]
    images: [aws-fsx-csi-driver]
    daemon: [aws-fsx-csi-driver]
    when: {mode: node}
    settings:
      mode: {flags: [mode]}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: optional, since: 0.10.0,
         why: removing its node's start-up taint}

  aws-ebs-csi-labeler:
    title: Amazon EBS CSI metadata labeler
    source: "kubernetes-sigs/aws-ebs-csi-driver: cmd/main.go, pkg/cloud/metadata/labels.go"
    method: read
    releases: [1.52.0, 1.64.0]
    images: [aws-ebs-csi-driver]
    daemon: [aws-ebs-csi-driver]
    when: {word: metadataLabeler}
    settings:
      home: {env: [POD_NAMESPACE], fallback: $own}
    election:
      - scope: $home
    watches:
      - resources: [nodes, persistentvolumes]
    needs:
      - {verbs: [patch], resources: [nodes], scope: $cluster, why: labelling nodes}
