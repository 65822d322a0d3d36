version: 1
profiles:
  perses-operator:
    title: Perses Operator
    source: "perses/perses-operator: main.go, controllers"
    method: read
    releases: [0.2.0, 0.5.0]
    images: [perses-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: ec4eff3a.perses.dev, when: {elect: true}}
    watches:
      - resources:
          [perses.perses.dev, persesdashboards.perses.dev, persesdatasources.perses.dev,
           deployments.apps, statefulsets.apps, configmaps, services]
      - {resources: [persesglobaldatasources.perses.dev], since: 0.3.0}
