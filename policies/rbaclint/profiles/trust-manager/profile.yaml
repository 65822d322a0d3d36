version: 1
profiles:
  trust-manager:
    title: trust-manager
    source: "cert-manager/trust-manager: cmd/trust-manager, pkg/bundle"
    method: read
    releases: [0.11.0, 0.24.0]
    images: [trust-manager]
    daemon: [trust-manager]
    settings:
      home: {flags: [trust-namespace], fallback: cert-manager}
      scope: {flags: [target-namespaces], repeats: true, fallback: $cluster, narrow: "pass --target-namespaces=%s"}
      secrets: {switch: true, flags: [secret-targets-enabled]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
    election:
      - {name: trust-manager-leader-election, when: {elect: true}}
    watches:
      - resources: [bundles.trust.cert-manager.io, namespaces, configmaps]
      - {resources: [secrets, configmaps], scope: $home}
      - {resources: [secrets], when: {secrets: true}}
