version: 1
profiles:
  limitador-operator:
    title: Limitador operator
    source: "Kuadrant/limitador-operator: main.go, controllers"
    method: read
    releases: [0.9.0, 0.17.1]
    images: [limitador-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 3745a16e.kuadrant.io, when: {elect: true}}
    watches:
      - resources: [limitadors.limitador.kuadrant.io, deployments.apps, configmaps, poddisruptionbudgets.policy]
