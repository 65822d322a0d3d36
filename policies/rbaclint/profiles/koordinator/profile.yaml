version: 1
profiles:
  koord-manager:
    title: Koordinator manager
    source: "koordinator-sh/koordinator: cmd/koord-manager, pkg/slo-controller"
    method: read
    releases: [1.5.0, 1.8.0]
    images: [koord-manager]
    daemon: [koord-manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: "pass --namespace=%s"}
      chosen: {flags: [controllers]}
      elect: {switch: true, flags: [enable-leader-election], fallback: "true"}
      kind: {flags: [leader-elect-resource-lock], fallback: leases}
      home: {flags: [leader-election-namespace], fallback: koordinator-system}
    election:
      - {name: koordinator-manager, scope: $home, when: {elect: true, kind: leases}}
    watches:
      - resources: [nodes, nodemetrics.slo.koordinator.sh, nodeslos.slo.koordinator.sh]
        scope: $cluster
        when: {chosen: false}
      - {resources: [configmaps], when: {chosen: false}}

  koord-scheduler:
    title: Koordinator scheduler
    source: "koordinator-sh/koordinator: cmd/koord-scheduler/app"
    method: read
    releases: [1.5.0, 1.8.0]
    images: [koord-scheduler]
    daemon: [koord-scheduler]
    watches:
      # Its configuration may name a kubeconfig.
      - {resources: [pods, nodes], level: likely}

  koord-descheduler:
    title: Koordinator descheduler
    source: "koordinator-sh/koordinator: cmd/koord-descheduler/app"
    method: read
    releases: [1.5.0, 1.8.0]
    images: [koord-descheduler]
    daemon: [koord-descheduler]
    watches:
      # Its configuration may name a kubeconfig.
      - {resources: [pods, nodes], level: likely}

  koordlet:
    title: Koordlet
    source: "koordinator-sh/koordinator: pkg/koordlet/statesinformer/impl"
    method: read
    releases: [1.5.0, 1.8.0]
    images: [koordlet]
    daemon: [koordlet]
    watches:
      - {resources: [nodes, nodeslos.slo.koordinator.sh, nodemetrics.slo.koordinator.sh], name: $any}
