version: 1
profiles:
  weave-scope:
    title: Weave Scope probe
    source: "weaveworks/scope: prog, probe/kubernetes/client.go"
    method: read
    releases: [1.11.6, 1.13.2]
    images: [weaveworks/scope]
    unless: {role: host}
    settings:
      role: {flags: [probe.kubernetes.role]}
      kubernetes: {switch: true, flags: [probe.kubernetes]}
    watches:
      - when: {role: cluster}
        resources: &kinds
          [pods, services, nodes, namespaces, persistentvolumes, persistentvolumeclaims, deployments.apps, daemonsets.apps,
           statefulsets.apps, jobs.batch, storageclasses.storage.k8s.io]
      - {resources: *kinds, when: {role: false, kubernetes: true}}
