version: 1
profiles:
  # One image name holds three programs, which their variables and flags tell apart. A ConfigMap that users add may
  # turn each default target off.
  azure-monitor-metrics:
    title: Azure Monitor metrics agent
    source: "Azure/prometheus-collector: otelcollector/shared/configmap, otelcollector/fluent-bit/src"
    method: read
    releases: [6.17.0, 7.1.1]
    images: &images [prometheus-collector/images]
    when: {kind: [DaemonSet, ReplicaSet]}
    settings:
      kind: {env: [CONTROLLER_TYPE]}
      mode: {env: [MODE]}
    needs:
      - {verbs: [get], resources: [nodes/metrics], when: {kind: DaemonSet, mode: advanced}, level: likely,
         why: scraping its kubelet}
      - {verbs: [list], resources: [nodes], when: {kind: ReplicaSet}, level: optional, why: its telemetry}

  azure-monitor-target-allocator:
    title: Azure Monitor target allocator
    source: "Azure/prometheus-collector: otelcollector/otel-allocator"
    method: read
    releases: [6.17.0, 7.1.1]
    images: *images
    when: {monitors: true}
    settings:
      monitors: {flags: [enable-prometheus-cr-watcher], switch: true}
      home: {env: [OTELCOL_NAMESPACE], fallback: $own}
    watches:
      - {resources: [pods], scope: $home, level: likely, why: finding its collectors}
      - {resources: [servicemonitors.azmonitoring.coreos.com, podmonitors.azmonitoring.coreos.com], level: likely}

  # After a denial the collectors reach the allocator without TLS.
  azure-monitor-config-reader:
    title: Azure Monitor configuration reader
    source: "Azure/prometheus-collector: otelcollector/configuration-reader-builder"
    method: read
    releases: [6.17.0, 7.1.1]
    images: *images
    when: {kind: ConfigReaderSidecar, tls: true}
    settings:
      kind: {env: [CONTAINER_TYPE]}
      tls: {env: [OPERATOR_TARGETS_HTTPS_ENABLED], switch: true}
    needs:
      - {verbs: [create], resources: [secrets], scope: kube-system, level: optional, why: storing its certificates}
      - {verbs: [update], resources: [secrets], scope: kube-system, name: ama-metrics-operator-targets-server-tls-secret,
         level: optional, why: storing its certificates}
      - {verbs: [update], resources: [secrets], scope: kube-system, name: ama-metrics-operator-targets-client-tls-secret,
         level: optional, why: storing its certificates}

  azure-monitor-logs:
    title: Azure Monitor logs agent
    source: "microsoft/Docker-Provider: source/plugins/ruby, kubernetes/linux/main.sh"
    method: read
    releases: [3.1.8, 3.1.24]
    images: [containerinsights/ciprod]
    when: {kind: [DaemonSet, ReplicaSet]}
    unless: {role: PrometheusSidecar, geneva: true, tenants: true}
    settings:
      kind: {env: [CONTROLLER_TYPE]}
      role: {env: [CONTAINER_TYPE]}
      geneva: {env: [GENEVA_LOGS_INTEGRATION_SERVICE_MODE], switch: true}
      tenants: {env: [AZMON_MULTI_TENANCY_LOGS_SERVICE_MODE], switch: true}
    watches:
      - {resources: [pods, nodes, services], when: {kind: ReplicaSet}, level: likely, why: its inventory}
    needs:
      - verbs: [list]
        resources: [events, persistentvolumes, deployments.apps, horizontalpodautoscalers.autoscaling]
        scope: $cluster
        when: {kind: ReplicaSet}
        level: likely
        why: its inventory
      - {verbs: [get], resources: [nodes/stats], when: {kind: DaemonSet}, condition: where the kubelet's read-only port is closed,
         why: reading usage from the kubelet}
