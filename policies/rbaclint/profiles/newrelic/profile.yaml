version: 1
profiles:
  newrelic-kubernetes:
    title: New Relic's Kubernetes integration
    source: "newrelic/nri-kubernetes: cmd/nri-kubernetes, src/kubelet, src/ksm, internal/discovery"
    method: read
    releases: [4.6.1]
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
