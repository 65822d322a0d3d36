version: 1
profiles:
  ibm-vpc-block-csi:
    title: IBM VPC block CSI plugin
    source: "kubernetes-sigs/ibm-vpc-block-csi-driver: cmd, pkg/ibmcsidriver"
    method: read
    releases: [5.1.25, 5.2.21]
    images: [ibm-vpc-block-csi-driver]
    needs:
      - {verbs: [get], resources: [nodes], name: $any, why: reading its node's region}
