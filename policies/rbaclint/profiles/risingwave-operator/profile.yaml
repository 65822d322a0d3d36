version: 1
profiles:
  risingwave-operator:
    title: RisingWave operator
    source: "risingwavelabs/risingwave-operator: cmd/manager, pkg/controller"
    method: read
    releases: [0.6.3, 0.17.2]
    images: [risingwave-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 02bd7444.risingwavelabs.com, when: {elect: true}}
    watches:
      - resources:
          [risingwaves.risingwave.risingwavelabs.com, risingwavescaleviews.risingwave.risingwavelabs.com, pods, services,
           configmaps, deployments.apps, statefulsets.apps]
