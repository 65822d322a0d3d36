version: 1
profiles:
  instance-manager:
    title: Keiko instance manager
    source: "keikoproj/instance-manager: main.go, controllers/reconcilers.go"
    method: read
    releases: [0.16.0, 0.20.3]
    images: [keikoproj/instance-manager]
    daemon: [manager]
    settings:
      relabel: {flags: [node-relabel], switch: true, fallback: "true"}
    watches:
      - resources: [instancegroups.instancemgr.keikoproj.io, events, configmaps, namespaces]
      - {resources: [nodes], when: {relabel: true}}
