version: 1
profiles:
  kernel-module-management:
    title: Kernel Module Management operator
    source: "kubernetes-sigs/kernel-module-management: cmd/manager, internal/controllers"
    method: read
    releases: [2.2.1, 2.4.0, 2.6.0]
    images: [kernel-module-management-operator]
    daemon: [manager]
    watches:
      - resources: [modules.kmm.sigs.x-k8s.io, nodemodulesconfigs.kmm.sigs.x-k8s.io, nodes, pods, daemonsets.apps]
      - {resources: [moduleimagesconfigs.kmm.sigs.x-k8s.io], since: 2.4.0}

  kernel-module-management-webhook:
    title: Kernel Module Management webhook
    source: "kubernetes-sigs/kernel-module-management: cmd/webhook-server, internal/config"
    method: read
    releases: [2.4.0, 2.6.0]
    images: [kernel-module-management-webhook-server]
    since: 2.4.0
    settings:
      map: {flags: [config]}
    needs:
      - {verbs: [get], resources: [configmaps], name: $map, when: {map: true}, why: its configuration}
