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
    election:
      - {name: nfd-master.nfd.kubernetes.io, when: {elect: true, prune: false}}
    watches:
      - {resources: [nodefeatures.nfd.k8s-sigs.io, nodefeaturerules.nfd.k8s-sigs.io], when: {prune: false}, since: 0.17.0}
    needs:
      - {verbs: [get, list, patch], resources: [nodes], level: likely, why: labelling nodes}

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
    needs:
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
