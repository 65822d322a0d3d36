version: 1
profiles:
  kube-cleanup-operator:
    title: kube-cleanup-operator
    source: "lwolf/kube-cleanup-operator: cmd/main.go, pkg/controller"
    method: read
    releases: [0.8.2, 0.8.4]
    images: [kube-cleanup-operator]
    daemon: [kube-cleanup-operator]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      legacy: {switch: true, flags: [legacy-mode], fallback: "true"}
    watches:
      - resources: [pods]
      - {resources: [jobs.batch], when: {legacy: false}}
