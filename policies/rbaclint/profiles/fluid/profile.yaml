version: 1
profiles:
  fluid-dataset-controller:
    title: Fluid dataset controller
    source: "fluid-cloudnative/fluid: cmd/dataset, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [fluidcloudnative/dataset-controller]
    daemon: [dataset-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: dataset.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [datasets.data.fluid.io]

  fluid-application-controller:
    title: Fluid application controller
    source: "fluid-cloudnative/fluid: cmd/fluidapp, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [fluidcloudnative/application-controller]
    daemon: [fluidapp-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: fluidapp.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [pods]

  fluid-alluxio-controller:
    title: Fluid's Alluxio controller
    source: "fluid-cloudnative/fluid: cmd/alluxio, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [alluxioruntime-controller]
    daemon: [alluxioruntime-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: alluxio.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [alluxioruntimes.data.fluid.io]

  fluid-juicefs-controller:
    title: Fluid's JuiceFS controller
    source: "fluid-cloudnative/fluid: cmd/juicefs, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [juicefsruntime-controller]
    daemon: [juicefsruntime-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: juicefs.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [juicefsruntimes.data.fluid.io]

  fluid-thin-controller:
    title: Fluid's thin runtime controller
    source: "fluid-cloudnative/fluid: cmd/thin, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [thinruntime-controller]
    daemon: [thinruntime-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: thin.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [thinruntimes.data.fluid.io]

  fluid-jindo-controller:
    title: Fluid's JindoFS controller
    source: "fluid-cloudnative/fluid: cmd/jindo, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [jindoruntime-controller]
    daemon: [jindoruntime-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: jindo.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [jindoruntimes.data.fluid.io]

  fluid-efc-controller:
    title: Fluid's EFC controller
    source: "fluid-cloudnative/fluid: cmd/efc, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [efcruntime-controller]
    daemon: [efcruntime-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: efc.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [efcruntimes.data.fluid.io]

  fluid-goosefs-controller:
    title: Fluid's GooseFS controller
    source: "fluid-cloudnative/fluid: cmd/goosefs, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [goosefsruntime-controller]
    daemon: [goosefsruntime-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: goosefs.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [goosefsruntimes.data.fluid.io]

  fluid-vineyard-controller:
    title: Fluid's Vineyard controller
    source: "fluid-cloudnative/fluid: cmd/vineyard, pkg/controllers"
    method: read
    releases: [1.0.0, 1.0.8]
    images: [vineyardruntime-controller]
    daemon: [vineyardruntime-controller]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], fallback: fluid-system}
    election:
      - {name: vineyard.data.fluid.io, scope: $home, when: {elect: true}}
    watches:
      - resources: [vineyardruntimes.data.fluid.io]
