version: 1
profiles:
  # It writes its node's conditions with the kubelet's credentials, unless a flag says otherwise.
  eks-node-monitoring-agent:
    title: EKS node monitoring agent
    source: "aws/eks-node-monitoring-agent: cmd/eks-node-monitoring-agent, pkg/controllers"
    method: read
    releases: [1.6.0, 1.7.0]
    images: [eks-node-monitoring-agent]
    daemon: [eks-node-monitoring-agent]
    watches:
      - resources: [nodediagnostics.eks.amazonaws.com]
    needs:
      - {verbs: [patch], resources: [nodediagnostics.eks.amazonaws.com/status], scope: $cluster, name: $any, level: likely,
         why: reporting a capture}
