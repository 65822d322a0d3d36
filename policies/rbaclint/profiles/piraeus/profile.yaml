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
