version: 1
profiles:
  ephemeral-storage-metrics:
    title: Ephemeral storage metrics exporter
    source: "jmcgrath207/k8s-ephemeral-storage-metrics: pkg/node, pkg/pod"
    method: read
    releases: [1.10.1, 1.19.2]
    images: [k8s-ephemeral-storage-metrics]
    settings:
      kind: {env: [DEPLOY_TYPE], fallback: DaemonSet}
      direct: {env: [SCRAPE_FROM_KUBELET]}
      limits: {env: [EPHEMERAL_STORAGE_CONTAINER_LIMIT_PERCENTAGE]}
    watches:
      - {resources: [nodes], when: {kind: Deployment}}
      - {resources: [pods], when: {limits: true}}
    needs:
      - {verbs: [get], resources: [nodes/proxy], when: {direct: false}, why: reading usage from the kubelet}
