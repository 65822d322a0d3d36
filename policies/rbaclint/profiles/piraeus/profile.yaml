version: 1
profiles:
  piraeus-operator:
    title: Piraeus operator
    source: "piraeusdatastore/piraeus-operator: cmd/main.go, internal/controller"
    method: read
    releases: [2.3.0, 2.6.0]
    images: [piraeusdatastore/piraeus-operator]
    daemon: [manager]
    since: 2.0.0
    settings:
      home: {flags: [namespace], env: [NAMESPACE], fallback: $own}
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: piraeus-operator, when: {elect: true}}
    watches:
      - resources:
          [linstorclusters.piraeus.io, linstorsatellites.piraeus.io, linstornodeconnections.piraeus.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]
      - {resources: [deployments.apps, daemonsets.apps, configmaps, secrets, services, serviceaccounts], scope: $home}

  piraeus-ha-controller:
    title: Piraeus HA controller
    source: "piraeusdatastore/piraeus-ha-controller: pkg/agent"
    method: read
    releases: [1.2.1, 1.3.2]
    images: [piraeus-ha-controller]
    daemon: [agent]
    watches:
      - resources: [pods, nodes, persistentvolumes, volumeattachments.storage.k8s.io]

  linstor-affinity-controller:
    title: LINSTOR affinity controller
    source: "piraeusdatastore/linstor-affinity-controller: pkg/controller, pkg/leaderelection"
    method: read
    releases: [1.1.0, 1.5.0]
    images: [linstor-affinity-controller]
    daemon: [linstor-affinity-controller]
    settings:
      elect: {switch: true, flags: [leader-election]}
      home: {flags: [lease-lock-namespace], env: [POD_NAMESPACE], fallback: $own}
    election:
      - {name: $any, scope: $home, when: {elect: true}}
    watches:
      - resources: [persistentvolumes]
    needs:
      - verbs: [patch, delete]
        resources: [persistentvolumes]
        scope: $cluster
        level: likely
        why: replacing a volume whose affinity changed
