version: 1
profiles:
  node-readiness-controller:
    title: Node readiness controller
    source: "kubernetes-sigs/node-readiness-controller: cmd, internal/controller"
    method: read
    releases: [0.1.1, 0.5.0]
    images: [node-readiness-controller]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
      home: {flags: [leader-election-namespace], fallback: $own}
    election:
      - {name: ba65f13e.readiness.node.x-k8s.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [nodereadinessrules.readiness.node.x-k8s.io, nodes]
