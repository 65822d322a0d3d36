version: 1
profiles:
  gmp-operator:
    title: Google Managed Prometheus operator
    source: "GoogleCloudPlatform/prometheus-engine: cmd/operator, pkg/operator"
    method: read
    releases: [0.10.0, 0.17.2]
    images: [prometheus-engine/operator]
    settings:
      home: {flags: [operator-namespace], fallback: gmp-system}
      public: {flags: [public-namespace], fallback: gmp-public}
    watches:
      - resources:
          [podmonitorings.monitoring.googleapis.com, clusterpodmonitorings.monitoring.googleapis.com,
           rules.monitoring.googleapis.com, clusterrules.monitoring.googleapis.com, globalrules.monitoring.googleapis.com]
      - {resources: [clusternodemonitorings.monitoring.googleapis.com], since: 0.12.0}
      - {resources: [operatorconfigs.monitoring.googleapis.com, secrets], scope: $public}
      - {resources: [configmaps, secrets], scope: $home}
      - {resources: [daemonsets.apps], scope: $home, name: collector}
      - {resources: [deployments.apps], scope: $home, name: rule-evaluator}
