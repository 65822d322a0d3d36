version: 1
profiles:
  cloudwatch-agent-operator:
    title: CloudWatch agent operator
    source: "aws/amazon-cloudwatch-agent-operator: main.go, controllers"
    method: read
    releases: [2.0.0, 3.6.0]
    images: [cloudwatch-agent-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [amazoncloudwatchagents.cloudwatch.aws.amazon.com, dcgmexporters.cloudwatch.aws.amazon.com,
           neuronmonitors.cloudwatch.aws.amazon.com, configmaps, serviceaccounts, services, deployments.apps,
           daemonsets.apps, statefulsets.apps]
