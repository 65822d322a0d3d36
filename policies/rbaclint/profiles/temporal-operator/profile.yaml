version: 1
profiles:
  temporal-operator:
    title: Temporal Operator
    source: "alexandrevilain/temporal-operator: main.go, controllers"
    method: read
    releases: [0.20.0, 0.22.0]
    images: [alexandrevilain/temporal-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 0cfcfa11.temporal.io, when: {elect: true}}
    watches:
      - resources:
          [temporalclusters.temporal.io, temporalclusterclients.temporal.io, temporalnamespaces.temporal.io,
           temporalschedules.temporal.io, deployments.apps, configmaps, services, serviceaccounts,
           ingresses.networking.k8s.io, jobs.batch]
