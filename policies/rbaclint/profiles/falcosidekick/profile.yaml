version: 1
profiles:
  falcosidekick:
    title: Falcosidekick
    source: "falcosecurity/falcosidekick: config.go, main.go, outputs/policyreport.go"
    method: read
    releases: [2.28.0, 2.34.1]
    images: [falcosidekick]
    daemon: [falcosidekick]
    hidden_by: [remote]
    settings:
      reports: {env: [POLICYREPORT_ENABLED], switch: true}
      remote: {env: [POLICYREPORT_KUBECONFIG]}
    needs:
      - verbs: [get, create, update]
        resources: [policyreports.wgpolicyk8s.io, clusterpolicyreports.wgpolicyk8s.io]
        scope: $cluster
        when: {reports: true}
        level: likely
        why: writing events as policy reports
