version: 1
profiles:
  newrelic-kubernetes:
    title: New Relic's Kubernetes integration
    source: "newrelic/nri-kubernetes: cmd/nri-kubernetes, src/kubelet, src/ksm, internal/discovery"
    method: read
    releases: [3.29.0, 4.6.1]
    images: [nri-kubernetes]
    daemon: [nri-kubernetes]
    config: file
    settings:
      file: {fallback: nri-kubernetes.yml}
      kubelet: {key: [kubelet, enabled]}
      state: {key: [ksm, enabled]}
    watches:
      - {resources: [nodes], when: {kubelet: true}}
      - {resources: [services], when: {state: true}}
    needs:
      - {verbs: [get], resources: [nodes/metrics, nodes/stats], when: {kubelet: true}, level: likely, why: scraping the kubelet}

  newrelic-prometheus:
    title: New Relic's Prometheus integration
    source: "newrelic/nri-prometheus: internal/cmd/scraper, internal/pkg/endpoints"
    method: read
    releases: [2.23.0, 2.30.1]
    images: [nri-prometheus]
    daemon: [nri-prometheus]
    config: file
    settings:
      file: {flags: [configfile, config_path], fallback: /etc/nri-prometheus/config.yaml}
      static: {key: [disable_autodiscovery]}
    watches:
      - {resources: [pods, nodes, services, endpoints], when: {static: false}, why: discovering targets}

  newrelic-infra-operator:
    title: New Relic infrastructure operator
    source: "newrelic/newrelic-infra-operator: internal/operator, internal/mutator/pod/agent"
    method: read
    releases: [0.21.3, 1.1.1]
    images: [newrelic-infra-operator]
    # It asks nothing until the first pod is admitted.
    watches:
      - {resources: [clusterrolebindings.rbac.authorization.k8s.io], level: likely, why: injecting its agent}
    needs:
      - {verbs: [create], resources: [secrets], scope: $cluster, level: likely, why: giving a namespace the licence key}

  newrelic-metrics-adapter:
    title: New Relic metrics adapter
    source: "newrelic/newrelic-k8s-metrics-adapter: internal/adapter"
    method: read
    releases: [0.15.4, 0.21.1]
    images: [newrelic-k8s-metrics-adapter]
    aggregated: true

  newrelic-agents-operator:
    title: New Relic agents operator
    source: "newrelic/k8s-agents-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.19.0, 0.46.0]
    images: [k8s-agents-operator]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect, enable-leader-election]}
    election:
      - {name: 9f7554c3.newrelic.com, when: {elect: true}}
    watches:
      - {resources: [instrumentations.newrelic.com]}
      - {resources: [pods, namespaces], since: 0.20.0}
