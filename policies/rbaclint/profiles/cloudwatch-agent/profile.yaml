version: 1
profiles:
  # The receiver's files were of no known release, so nothing is more than likely.
  cloudwatch-agent:
    title: CloudWatch agent
    source: "aws/amazon-cloudwatch-agent: translator/translate/otel/receiver/awscontainerinsight;
      amazon-contributing/opentelemetry-collector-contrib 1aa174f: receiver/awscontainerinsightreceiver"
    method: read
    releases: [1.300034.1, 1.300071.0]
    images: [cloudwatch-agent]
    when: {mounted: true}
    config: file
    settings:
      mounted: {mount: ^/etc/cwagentconfig}
      file: {fallback: /etc/cwagentconfig/*}
      insights: {key: [logs, metrics_collected, kubernetes]}
      home: {env: [K8S_NAMESPACE], fallback: $own}
      role: {env: [CWAGENT_ROLE]}
    election:
      - {resources: [configmaps], name: cwagent-clusterleader, scope: $home, when: {insights: true, role: false}, level: likely}
    watches:
      - {resources: [nodes, pods], when: {insights: true, role: false}, level: likely, why: Container Insights}
