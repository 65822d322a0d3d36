version: 1
profiles:
  aws-vpc-cni:
    title: Amazon VPC CNI
    source: "aws/amazon-vpc-cni-k8s: pkg/k8sapi"
    method: read
    releases: [1.18.0, 1.23.0]
    images: [amazon-k8s-cni]
    daemon: [aws-vpc-cni]
    # Its cache opens a watch when a kind is first read.
    watches:
      - {resources: [pods], level: likely}
    needs:
      - {verbs: [get], resources: [nodes], name: $any, level: likely, why: reading its node}

  cni-metrics-helper:
    title: Amazon VPC CNI metrics helper
    source: "aws/amazon-vpc-cni-k8s: cmd/cni-metrics-helper, pkg/k8sapi"
    method: read
    releases: [1.16.0, 1.23.0]
    images: [cni-metrics-helper]
    watches:
      - {resources: [pods], why: finding the CNI's pods}
    needs:
      - {verbs: [get], resources: [pods/proxy], scope: kube-system, name: $any, why: scraping the CNI's pods}
