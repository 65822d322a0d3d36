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

  cluster-gateway-patch:
    title: Cluster Gateway's patch job
    source: "oam-dev/cluster-gateway: hack/patch/main.go"
    method: read
    releases: [1.7.0, 1.9.1]
    images: [oamdev/cluster-gateway]
    when: {word: patch, secret: true}
    settings:
      api: {flags: [target-APIService], fallback: v1alpha1.cluster.core.oam.dev}
      home: {flags: [secret-namespace]}
      secret: {flags: [secret-name]}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $secret, why: its certificate}
      - {verbs: [get, update], resources: [apiservices.apiregistration.k8s.io], name: $api, why: setting the CA bundle}
