version: 1
profiles:
  aws-network-policy-agent:
    title: Amazon network policy agent
    source: "aws/aws-network-policy-agent: main.go, controllers"
    method: read
    releases: [1.1.0, 1.3.0, 1.4.1]
    images: [aws-network-policy-agent]
    when: {enabled: true}
    settings:
      enabled: {flags: [enable-network-policy], switch: true}
    watches:
      - resources: [policyendpoints.networking.k8s.aws]
      - {resources: [clusterpolicyendpoints.networking.k8s.aws], since: 1.3.0}
