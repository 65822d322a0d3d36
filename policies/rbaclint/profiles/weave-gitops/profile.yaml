version: 1
profiles:
  weave-gitops:
    title: Weave GitOps
    source: "weaveworks/weave-gitops: core/clustersmngr"
    method: read
    releases: [0.30.0, 0.38.0]
    images: [wego-app]
    daemon: [gitops-server]
    needs:
      - {verbs: [list], resources: [namespaces], level: likely, why: finding what each user may see}
