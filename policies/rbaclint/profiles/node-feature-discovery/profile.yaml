version: 1
profiles:
  nfd-master:
    title: Node Feature Discovery master
    source: "kubernetes-sigs/node-feature-discovery: pkg/nfd-master, pkg/nfd-worker, pkg/nfd-gc"
    method: read
    releases: [0.16.0, 0.19.0]
    programs: [nfd-master]
    daemon: [nfd-master]
    settings:
      prune: {switch: true, flags: [prune]}
      elect: {switch: true, flags: [enable-leader-election]}
      groups: {flags: [feature-gates], repeats: true, item: NodeFeatureGroupAPI}
    election:
      - {name: nfd-master.nfd.kubernetes.io, when: {elect: true, prune: false}}
    watches:
      - {resources: [nodefeatures.nfd.k8s-sigs.io, nodefeaturerules.nfd.k8s-sigs.io], when: {prune: false}, since: 0.17.0}
      - {resources: [nodefeaturegroups.nfd.k8s-sigs.io], when: {prune: false, groups: true}, since: 0.17.0}
    needs:
      - {verbs: [get, list, patch], resources: [nodes], level: likely, why: labelling nodes}
      - {verbs: [update], resources: [nodes], when: {prune: true}, level: likely, why: removing its annotations}

  nfd-worker:
    title: Node Feature Discovery worker
    source: "kubernetes-sigs/node-feature-discovery: pkg/nfd-worker"
    method: read
    releases: [0.16.0, 0.19.0]
    programs: [nfd-worker]
    daemon: [nfd-worker]
    since: 0.14.0
    settings:
      silent: {switch: true, flags: [no-publish]}
      pod: {env: [POD_NAME]}
      unowned: {switch: true, flags: [no-owner-refs]}
      owners: {flags: [owner-refs]}
    needs:
      # Its configuration file can turn this off too.
      - verbs: [get]
        resources: [pods]
        name: $any
        since: 0.17.0
        when: {pod: true, unowned: false, owners: false}
        level: likely
        why: finding its DaemonSet
      - verbs: [get, create, update]
        resources: [nodefeatures.nfd.k8s-sigs.io]
        when: {silent: false}
        level: likely
        why: publishing its node's features

  nfd-gc:
    title: Node Feature Discovery garbage collector
    source: "kubernetes-sigs/node-feature-discovery: pkg/nfd-gc"
    method: read
    releases: [0.16.0, 0.19.0]
    programs: [nfd-gc]
    daemon: [nfd-gc]
    watches:
      - resources: [nodes]
    needs:
      - {verbs: [list, delete], resources: [nodefeatures.nfd.k8s-sigs.io], scope: $cluster, level: likely, why: removing stale objects}

  nfd-topology-updater:
    title: Node Feature Discovery topology updater
    source: "kubernetes-sigs/node-feature-discovery: cmd/nfd-topology-updater, pkg/nfd-topology-updater"
    method: read
    releases: [0.16.0, 0.19.0]
    programs: [nfd-topology-updater]
    daemon: [nfd-topology-updater]
    settings:
      silent: {switch: true, flags: [no-publish]}
    watches:
      - {resources: [pods], since: 0.19.0}
    needs:
      - verbs: [get, create, update]
        resources: [noderesourcetopologies.topology.node.k8s.io]
        scope: $cluster
        when: {silent: false}
        level: likely
        why: publishing its node's topology
