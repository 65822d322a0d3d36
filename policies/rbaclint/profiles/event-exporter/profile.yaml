version: 1
profiles:
  kubernetes-event-exporter:
    title: Kubernetes Event Exporter
    source: "resmoio/kubernetes-event-exporter: main.go, pkg/kube"
    method: read
    releases: [1.1.0, 1.6.1, 1.7.0]
    images: [kubernetes-event-exporter]
    daemon: [kubernetes-event-exporter]
    config: file
    settings:
      file: {flags: [conf], fallback: config.yaml}
      scope: {key: [namespace], fallback: $cluster, narrow: "set namespace to %s in its configuration"}
      elect: {key: [leaderElection, enabled]}
      lock: {key: [leaderElection, leaderElectionID], fallback: kubernetes-event-exporter}
    election:
      - {name: $lock, when: {elect: true}}
      - {name: $lock, resources: [configmaps], before: 1.7.0, when: {elect: true}}
    watches:
      - resources: [events]
