version: 1
profiles:
  open-feature-operator:
    title: OpenFeature Operator
    source: "open-feature/open-feature-operator: cmd/main.go, internal/controller"
    method: read
    releases: [0.5.4, 0.6.0, 0.9.2]
    images: [open-feature/open-feature-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 131bf64c.openfeature.dev, when: {elect: true}}
    watches:
      - resources: [featureflagsources.core.openfeature.dev, pods, deployments.apps]
      - {resources: [flagds.core.openfeature.dev], since: 0.6.0}
