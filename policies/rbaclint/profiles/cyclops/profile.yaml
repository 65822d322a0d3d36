version: 1
profiles:
  cyclops:
    title: Cyclops controller
    source: "cyclops-ui/cyclops: cyclops-ctrl/cmd/main, cyclops-ctrl/internal/modulecontroller"
    method: read
    releases: [0.14.2, 0.21.1]
    images: [cyclops-ctrl]
    daemon: [ctrl]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: cyclops}
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: f9d9f115.cyclops-ui.com, when: {elect: true}}
    watches:
      - resources: [modules.cyclops-ui.com]
