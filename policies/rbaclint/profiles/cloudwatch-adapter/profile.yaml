version: 1
profiles:
  cloudwatch-adapter:
    title: CloudWatch metrics adapter
    source: "awslabs/k8s-cloudwatch-adapter: cmd/adapter"
    method: read
    releases: [0.8.0, 0.10.0]
    images: [k8s-cloudwatch-adapter]
    watches:
      - resources: [externalmetrics.metrics.aws]
