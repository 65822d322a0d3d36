version: 1
profiles:
  tailing-sidecar-operator:
    title: Tailing sidecar operator
    source: "SumoLogic/tailing-sidecar: operator"
    method: read
    releases: [0.16.0, 0.20.6]
    images: [tailing-sidecar-operator]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: 7b555970.sumologic.com, when: {elect: true}}
    watches:
      - {resources: [tailingsidecarconfigs.tailing-sidecar.sumologic.com]}
