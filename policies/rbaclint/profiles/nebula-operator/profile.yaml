version: 1
profiles:
  nebula-operator:
    title: NebulaGraph operator
    source: "vesoft-inc/nebula-operator: cmd/controller-manager, pkg/controller"
    method: read
    releases: [1.7.4, 1.8.7]
    images: [vesoft/nebula-operator]
    daemon: [controller-manager]
    when: {word: controller-manager}
    settings:
      scope: {flags: [watch-namespaces], repeats: true, fallback: $cluster, narrow: pass --watch-namespaces=%s}
      elect: {flags: [leader-elect], switch: true}
      home: {flags: [leader-elect-resource-namespace], fallback: nebula-system}
    election:
      - {name: nebula-controller-manager, scope: $home, when: {elect: true}}
    watches:
      - resources:
          [nebulaclusters.apps.nebula-graph.io, nebularestores.apps.nebula-graph.io, configmaps, services,
           statefulsets.apps, deployments.apps]
