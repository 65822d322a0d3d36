version: 1
profiles:
  openelb-controller:
    title: OpenELB controller
    source: "openelb/openelb: cmd/controller, pkg/controllers, pkg/manager"
    method: read
    releases: [0.6.0]
    images: [openelb-controller]
    daemon: [openelb-controller]
    settings:
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
    election:
      - {name: openelb-controller, when: {elect: true}}
    watches:
      - resources: [eips.network.kubesphere.io, services, nodes, pods, deployments.apps, daemonsets.apps]

  openelb-speaker:
    title: OpenELB speaker
    source: "openelb/openelb: cmd/speaker, pkg/speaker"
    method: read
    releases: [0.6.0]
    images: [openelb-speaker]
    daemon: [openelb-speaker]
    watches:
      - resources:
          [eips.network.kubesphere.io, bgpconfs.network.kubesphere.io, bgppeers.network.kubesphere.io, services, endpoints, nodes,
           configmaps]
