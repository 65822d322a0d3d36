version: 1
profiles:
  polaris-dashboard:
    title: Polaris dashboard
    source: "FairwindsOps/polaris: pkg/kube/resources.go"
    method: read
    releases: [9.0.0, 10.2.2]
    images: [fairwinds/polaris, oss/polaris]
    daemon: [polaris]
    when: {word: dashboard, files: false}
    settings:
      files: {flags: [audit-path, load-audit-file]}
    needs:
      - {verbs: [list], resources: [nodes, namespaces, pods], scope: $cluster, level: likely, why: its audit}
