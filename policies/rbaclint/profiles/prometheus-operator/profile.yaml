version: 1
profiles:
  prometheus-operator:
    title: Prometheus Operator
    source: 'prometheus-operator/prometheus-operator: cmd/operator/main.go'
    method: read
    releases: [0.75.0, 0.93.0]
    images: [prometheus-operator]
    daemon: [operator]
    hidden_by: [server]
    settings:
      instances: {flags: [prometheus-instance-namespaces], repeats: true, fallback: $scope}
      scope: {flags: [namespaces], repeats: true, fallback: $cluster, narrow: pass --namespaces=%s}
      server: {flags: [apiserver]}
    # It leaves out a controller whose kind it may not watch, which can be meant.
    watches:
      - {resources: [prometheuses.monitoring.coreos.com], scope: $instances, level: likely}
      - {resources: [servicemonitors.monitoring.coreos.com], level: likely}
