version: 1
profiles:
  prometheus-operator:
    title: Prometheus Operator
    source: 'prometheus-operator/prometheus-operator: cmd/operator/main.go, pkg/prometheus/server, pkg/listwatch, pkg/kubelet'
    method: read
    releases: [0.75.0, 0.93.0]
    images: [prometheus-operator]
    daemon: [operator]
    hidden_by: [server]
    settings:
      instances: {flags: [prometheus-instance-namespaces], repeats: true, fallback: $scope}
      scope: {flags: [namespaces], repeats: true, fallback: $cluster, narrow: pass --namespaces=%s}
      server: {flags: [apiserver]}
      kubelet: {flags: [kubelet-service]}
      endpoints: {flags: [kubelet-endpoints], switch: true, fallback: "true"}
    # It leaves out a controller whose kind it may not watch, which can be meant.
    watches:
      - {resources: [prometheuses.monitoring.coreos.com], scope: $instances, level: likely}
      - {resources: [servicemonitors.monitoring.coreos.com], level: likely}
      - resources:
          [podmonitors.monitoring.coreos.com, probes.monitoring.coreos.com, prometheusrules.monitoring.coreos.com]
        level: likely
      - {resources: [configmaps, secrets, statefulsets.apps], scope: $instances, level: likely}
      - {resources: [namespaces], when: {scope: $cluster}, level: likely}
    needs:
      - verbs: [update]
        resources: [prometheuses.monitoring.coreos.com/status]
        scope: $instances
        level: likely
        why: starting its Prometheus controller
      - verbs: [list]
        resources: [nodes]
        scope: $cluster
        when: {kubelet: true}
        level: likely
        why: finding the kubelets
      - verbs: [get, update]
        resources: [services]
        object: $kubelet
        when: {kubelet: true}
        level: likely
        why: the kubelets' Service
      - verbs: [get, update]
        resources: [endpoints]
        object: $kubelet
        when: {kubelet: true, endpoints: true}
        level: likely
        why: the kubelets' Service
