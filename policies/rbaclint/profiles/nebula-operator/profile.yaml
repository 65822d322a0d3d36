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
      elect: &elect {flags: [leader-elect], switch: true}
      elect_by_default: &default {flags: [leader-elect], switch: true, fallback: "true"}
      home: &home {flags: [leader-elect-resource-namespace], fallback: nebula-system}
      old_elect: {flags: [enable-leader-election], switch: true}
      old_home: {flags: [leader-election-namespace], fallback: $own}
      old_lock: {flags: [leader-election-id], fallback: nebula-controller-manager-leader}
    election:
      - {name: $old_lock, scope: $old_home, when: {old_elect: true}, before: 1.7.0}
      - {name: nebula-controller-manager, scope: $home, when: {elect_by_default: true}, since: 1.7.0, before: 1.8.0}
      - {name: nebula-controller-manager, scope: $home, when: {elect: true}, since: 1.8.0, long_standing: true}
    watches:
      - resources: [nebulaclusters.apps.nebula-graph.io, configmaps, services, statefulsets.apps]
      - {resources: [nebularestores.apps.nebula-graph.io], since: 1.4.0, long_standing: true}
      - {resources: [deployments.apps], since: 1.4.1, long_standing: true}

  nebula-autoscaler:
    title: NebulaGraph autoscaler
    source: "vesoft-inc/nebula-operator: cmd/autoscaler, pkg/controller/autoscaler"
    method: read
    releases: [1.7.4, 1.8.7]
    images: [vesoft/nebula-operator]
    daemon: [autoscaler]
    when: {word: autoscaler}
    settings: {elect: *elect, elect_by_default: *default, home: *home}
    election:
      - {name: nebula-autoscaler, scope: $home, when: {elect_by_default: true}, before: 1.8.0}
      - {name: nebula-autoscaler, scope: $home, when: {elect: true}, since: 1.8.0, long_standing: true}
    # Unlike the operator, it cannot be kept to some namespaces.
    watches:
      - resources: [nebulaautoscalers.autoscaling.nebula-graph.io, nebulaclusters.apps.nebula-graph.io]

  nebula-scheduler:
    title: NebulaGraph scheduler
    source: "vesoft-inc/nebula-operator: cmd/scheduler, pkg/scheduler/nodezone"
    method: read
    releases: [1.7.4, 1.8.7]
    images: [vesoft/nebula-operator]
    daemon: [scheduler]
    when: {word: scheduler}
    config: file
    hidden_by: [remote, master]
    settings:
      file: {flags: [config]}
      remote: {key: [clientConnection, kubeconfig]}
      master: {flags: [master]}
      zones: {text: 'name: NodeZone\b'}
    # It is kube-scheduler 1.27 with one more plugin, and the general rule for leader election reads its flags.
    watches:
      - resources: [pods, nodes]
      - {resources: [configmaps], when: {zones: true}, level: likely}
      - level: likely
        resources:
          [namespaces, services, replicationcontrollers, persistentvolumes, persistentvolumeclaims, replicasets.apps,
           statefulsets.apps, poddisruptionbudgets.policy, storageclasses.storage.k8s.io, csinodes.storage.k8s.io,
           csidrivers.storage.k8s.io, csistoragecapacities.storage.k8s.io]
