version: 1
profiles:
  spin-operator:
    title: Spin Operator
    source: "spinframework/spin-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.2.0, 0.4.0, 0.6.1]
    images: [spinframework/spin-operator, spinkube/spin-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 90ba2d18.spinkube.dev, since: 0.4.0, when: {elect: true}}
      - {name: 90ba2d18.spinoperator.dev, before: 0.4.0, when: {elect: true}}
    watches:
      - resources: [deployments.apps, services, secrets]
      - {resources: [spinapps.core.spinkube.dev, spinappexecutors.core.spinkube.dev], since: 0.4.0}
      - {resources: [spinapps.core.spinoperator.dev, spinappexecutors.core.spinoperator.dev], before: 0.4.0}
