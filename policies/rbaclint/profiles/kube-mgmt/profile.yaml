version: 1
profiles:
  kube-mgmt:
    title: OPA kube-mgmt
    source: "open-policy-agent/kube-mgmt: cmd/kube-mgmt, pkg/configmap"
    method: read
    releases: [8.5.0, 11.0.7]
    images: [kube-mgmt]
    settings:
      scope: {flags: [namespaces], repeats: true, all: "*", fallback: $cluster, narrow: "pass --namespaces=%s"}
      named: {flags: [namespaces]}
      policies: {switch: true, flags: [enable-policies], fallback: "true"}
    # Older releases have other defaults, so only namespaces that are named count.
    watches:
      - {resources: [configmaps], when: {policies: true, named: true}}
