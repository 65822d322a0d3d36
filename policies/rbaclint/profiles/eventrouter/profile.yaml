version: 1
profiles:
  eventrouter:
    title: eventrouter
    source: "kube-logging/eventrouter, which continues heptiolabs/eventrouter: its main package"
    method: read
    releases: ["0.3", 0.4.0, 1.0.0]
    images: [heptio-images/eventrouter, banzaicloud/eventrouter, kube-logging/eventrouter]
    watches:
      - resources: [events]
