version: 1
profiles:
  crossplane:
    title: Crossplane
    source: &source "crossplane/crossplane: cmd/crossplane, internal/controller"
    method: read
    releases: &releases [1.16.0, 2.3.4]
    images: &images [crossplane]
    daemon: [crossplane]
    when: {word: core}
    unless: {word: init}
    settings: &settings
      elect: {switch: true, flags: [leader-election, l], env: [LEADER_ELECTION]}
    election:
      - {name: crossplane-leader-election-core, when: {elect: true}}
    watches:
      - resources:
          [compositions.apiextensions.crossplane.io, compositionrevisions.apiextensions.crossplane.io,
           compositeresourcedefinitions.apiextensions.crossplane.io, providers.pkg.crossplane.io,
           providerrevisions.pkg.crossplane.io, configurations.pkg.crossplane.io,
           customresourcedefinitions.apiextensions.k8s.io]

  crossplane-rbac-manager:
    title: Crossplane RBAC manager
    source: *source
    method: read
    releases: *releases
    images: *images
    daemon: [crossplane]
    when: {word: rbac}
    unless: {word: init}
    settings: *settings
    election:
      - {name: crossplane-leader-election-rbac, when: {elect: true}}
    watches:
      - resources:
          [compositeresourcedefinitions.apiextensions.crossplane.io, providerrevisions.pkg.crossplane.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io, deployments.apps]
