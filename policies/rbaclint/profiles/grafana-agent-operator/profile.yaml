version: 1
profiles:
  grafana-agent-operator:
    title: Grafana Agent Operator
    source: "grafana/agent: static/operator/operator.go"
    method: read
    releases: [0.37.4, 0.44.2]
    images: [grafana/agent-operator]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass -namespace=%s"}
      kubelet: {flags: [kubelet-service]}
    watches:
      - resources:
          [grafanaagents.monitoring.grafana.com, metricsinstances.monitoring.grafana.com, logsinstances.monitoring.grafana.com,
           podlogs.monitoring.grafana.com, servicemonitors.monitoring.coreos.com, podmonitors.monitoring.coreos.com,
           probes.monitoring.coreos.com, statefulsets.apps, daemonsets.apps, secrets, configmaps, services]
      - {resources: [integrations.monitoring.grafana.com, deployments.apps], since: 0.25.0, long_standing: true}
      - {resources: [nodes, endpoints], when: {kubelet: true}}
