version: 1
profiles:
  kubevela:
    title: KubeVela
    source: "kubevela/kubevela: cmd/core, pkg/controller/core.oam.dev"
    method: read
    releases: [1.9.13, 1.10.9]
    images: [vela-core]
    daemon: [manager]
    watches:
      - resources: [applications.core.oam.dev]
      - resources:
          [componentdefinitions.core.oam.dev, traitdefinitions.core.oam.dev, policydefinitions.core.oam.dev,
           workflowstepdefinitions.core.oam.dev]
        level: likely
