version: 1
profiles:
  k8ssandra-operator:
    title: K8ssandra Operator
    source: "k8ssandra/k8ssandra-operator: main.go, controllers"
    method: read
    releases: [1.18.0, 1.32.5]
    images: [k8ssandra-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: dcabfccc.k8ssandra.io, when: {elect: true}}
    watches:
      - resources:
          [reapers.reaper.k8ssandra.io, medusatasks.medusa.k8ssandra.io, medusabackupjobs.medusa.k8ssandra.io,
           medusarestorejobs.medusa.k8ssandra.io, medusabackupschedules.medusa.k8ssandra.io, deployments.apps, services]
