version: 1
profiles:
  liqo-controller-manager:
    title: Liqo controller manager
    source: "liqotech/liqo: cmd/liqo-controller-manager, pkg/liqo-controller-manager"
    method: read
    releases: [1.0.3, 1.2.0]
    images: [liqo-controller-manager]
    daemon: [liqo-controller-manager]
    since: 1.0.0
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [liqo-namespace], fallback: liqo}
    election:
      - {name: 66cf253f.ctrlmgr.liqo.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [foreignclusters.core.liqo.io, nodes]

  liqo-webhook:
    title: Liqo webhook
    source: "liqotech/liqo: cmd/webhook, pkg/webhooks/secretcontroller"
    method: read
    releases: [1.0.3, 1.2.0]
    images: [liqotech/webhook]
    daemon: [webhook]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [liqo-namespace], fallback: liqo}
      secret: {flags: [secret-name]}
    election:
      - {name: 66cf253f.webhook.liqo.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [tenants.authentication.liqo.io]
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $secret, when: {secret: true}, why: its certificate}

  liqo-fabric:
    title: Liqo fabric
    source: "liqotech/liqo: cmd/fabric, pkg/firewall, pkg/route"
    method: read
    releases: [1.0.3, 1.2.0]
    images: [liqotech/fabric]
    daemon: [fabric]
    watches:
      - resources: [firewallconfigurations.networking.liqo.io, routeconfigurations.networking.liqo.io]

  liqo-ipam:
    title: Liqo IPAM
    source: "liqotech/liqo: cmd/ipam, pkg/ipam"
    method: read
    releases: [1.0.3, 1.2.0]
    images: [liqotech/ipam]
    daemon: [ipam]
    needs:
      - verbs: [list]
        resources: [networks.ipam.liqo.io, ips.ipam.liqo.io]
        scope: $cluster
        why: loading its allocations

  liqo-crd-replicator:
    title: Liqo CRD replicator
    source: "liqotech/liqo: cmd/crd-replicator, internal/crdReplicator"
    method: read
    releases: [1.0.3, 1.2.0]
    images: [liqotech/crd-replicator]
    daemon: [crd-replicator]
    since: 1.0.0
    watches:
      - resources: [secrets]
