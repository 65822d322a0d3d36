version: 1
profiles:
  testkube-operator:
    title: Testkube operator
    source: "kubeshop/testkube-operator: cmd/main.go, internal/controller"
    method: read
    releases: [1.17.15, 2.1.154]
    images: [testkube-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 47f0dfc1.testkube.io, when: {elect: true}}
    watches:
      - level: likely
        resources:
          [tests.tests.testkube.io, testsuites.tests.testkube.io, testtriggers.tests.testkube.io,
           executors.executor.testkube.io, webhooks.executor.testkube.io]
