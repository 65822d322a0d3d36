version: 1
profiles:
  kubescape-operator:
    title: Kubescape operator
    source: "kubescape/operator: main.go, mainhandler, watcher"
    method: read
    releases: [0.2.60, 0.2.142]
    images: [kubescape/operator]
    daemon: [operator]
    watches:
      - {resources: [operatorcommands.kubescape.io], scope: $own, since: 0.2.142}
    needs:
      - {verbs: [list], resources: [pods, namespaces], scope: $cluster, level: likely, why: finding the images to scan}

  kubescape-node-agent:
    title: Kubescape node agent
    source: "kubescape/node-agent: cmd/main.go, pkg/objectcache/k8scache, pkg/rulebindingmanager"
    method: read
    releases: [0.2.214, 0.3.195]
    images: [kubescape/node-agent]
    daemon: [node-agent]
    config: file
    settings:
      file: {fallback: /etc/config/config.json}
      detects: {key: [runtimeDetectionEnabled]}
    watches:
      - resources: [pods]
      - {resources: [runtimerulealertbindings.kubescape.io], when: {detects: true}, level: likely}

  kubescape-storage:
    title: Kubescape storage
    source: "kubescape/storage: main.go, pkg/registry/file/discovery.go"
    method: read
    releases: [0.0.148, 0.0.297]
    images: [kubescape/storage]
    daemon: [storage]
    needs:
      - {verbs: [list], resources: [pods, deployments.apps], scope: $cluster, level: likely,
         why: dropping the results of workloads that are gone}

  kubescape-scanner:
    title: Kubescape scanner
    source: "kubescape/kubescape: core/pkg/resourcehandler/k8sresources.go"
    method: read
    releases: [3.0.22, 4.0.12]
    images: [kubescape/kubescape]
    daemon: [ksserver]
    needs:
      - {verbs: [list], resources: [nodes], level: likely, why: scanning the cluster}
      - {verbs: [list], resources: [namespaces], since: 4.0.0, level: likely, why: scanning the cluster}

  kubevuln:
    title: Kubescape's image scanner
    source: "kubescape/kubevuln: cmd/http/main.go, repositories"
    method: read
    releases: [0.3.52, 0.3.159]
    images: [kubevuln]
    daemon: [kubevuln]
    when: {stores: true}
    config: file
    settings:
      file: {fallback: /etc/config/clusterData.json}
      stores: {key: [storage]}
    needs:
      - verbs: [create]
        resources: [vulnerabilitymanifests.spdx.softwarecomposition.kubescape.io, sbomsyfts.spdx.softwarecomposition.kubescape.io]
        level: likely
        why: storing its results

  kubescape-synchronizer:
    title: Kubescape synchronizer
    source: "kubescape/synchronizer: cmd/client/main.go, adapters/incluster"
    method: read
    releases: [0.0.97, 0.0.133]
    images: [kubescape/synchronizer]
    daemon: [client]
    when: {word: client}
    # The kinds that it watches are a list in its configuration.
    needs:
      - {verbs: [list], resources: [nodes], level: optional, why: telling which cloud it runs in}

  kubescape-exporter:
    title: Kubescape's Prometheus exporter
    source: "kubescape/prometheus-exporter: main.go, api/api.go"
    method: read
    releases: [0.2.1, 0.2.22]
    images: [kubescape/prometheus-exporter]
    settings:
      workloads: {env: [ENABLE_WORKLOAD_METRICS]}
    needs:
      - verbs: [list]
        resources:
          [vulnerabilitysummaries.spdx.softwarecomposition.kubescape.io,
           configurationscansummaries.spdx.softwarecomposition.kubescape.io]
        scope: $cluster
        why: its metrics
    watches:
      - when: {workloads: "true"}
        level: likely
        resources:
          [vulnerabilitymanifestsummaries.spdx.softwarecomposition.kubescape.io,
           workloadconfigurationscansummaries.spdx.softwarecomposition.kubescape.io]
