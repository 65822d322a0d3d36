version: 1
profiles:
  descheduler:
    title: Descheduler
    source: "kubernetes-sigs/descheduler: cmd/descheduler, pkg/descheduler"
    method: read
    releases: [0.30.0, 0.32.0, 0.34.0, 0.35.0, 0.36.0]
    images: [descheduler]
    daemon: [descheduler]
    hidden_by: [remote]
    settings:
      remote: {flags: [client-connection-kubeconfig]}
      dry: {switch: true, flags: [dry-run]}
      elect: {switch: true, flags: [leader-elect]}
      lock: {flags: [leader-elect-resource-name], fallback: descheduler}
      home: {flags: [leader-elect-resource-namespace], fallback: kube-system}
    election:
      - {name: $lock, scope: $home, when: {elect: true, dry: false}}
    watches:
      - resources: [pods, nodes]
      - {resources: [namespaces, priorityclasses.scheduling.k8s.io], since: 0.26.0, before: 0.35.0}
      - {resources: [poddisruptionbudgets.policy], since: 0.32.0, before: 0.35.0}
      - {resources: [persistentvolumeclaims], since: 0.35.0}
      # A dry run copies these into a stand-in for the cluster. Otherwise only some policies read them.
      - {resources: [namespaces, priorityclasses.scheduling.k8s.io, poddisruptionbudgets.policy], since: 0.35.0, when: {dry: true}}
    needs:
      - {verbs: [create], resources: [pods/eviction], scope: $cluster, when: {dry: false}, level: likely, why: evicting pods}
