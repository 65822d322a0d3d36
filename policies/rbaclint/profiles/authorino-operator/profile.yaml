version: 1
profiles:
  authorino-operator:
    title: Authorino Operator
    source: "Kuadrant/authorino-operator: main.go, controllers"
    method: read
    releases: [0.13.0, 0.26.0]
    images: [kuadrant/authorino-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: aac3a15d.authorino.kuadrant.io, when: {elect: true}}
    watches:
      - resources: [authorinos.operator.authorino.kuadrant.io, deployments.apps]
