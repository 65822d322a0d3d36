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
    settings:
      cached:
        flags: [namespace, "n"]
        env: [POD_NAMESPACE]
        fallback: crossplane-system
        narrow: pass --watch-cache-namespaced --namespace=%s
        cluster_unless: {namespaced: true}
      namespaced: {switch: true, flags: [watch-cache-namespaced]}
      runtime: {flags: [package-runtime], env: [PACKAGE_RUNTIME], fallback: Deployment}
      elect: &elect {switch: true, flags: [leader-election, l], env: [LEADER_ELECTION]}
    election:
      - {name: crossplane-leader-election-core, when: {elect: true}}
    watches:
      - resources:
          [compositions.apiextensions.crossplane.io, compositionrevisions.apiextensions.crossplane.io,
           compositeresourcedefinitions.apiextensions.crossplane.io, providers.pkg.crossplane.io,
           providerrevisions.pkg.crossplane.io, configurations.pkg.crossplane.io,
           configurationrevisions.pkg.crossplane.io, locks.pkg.crossplane.io, customresourcedefinitions.apiextensions.k8s.io]
      - {resources: [functionrevisions.pkg.crossplane.io, imageconfigs.pkg.crossplane.io], since: 1.18.0}
      - {resources: [functions.pkg.crossplane.io], since: 2.0.0}
      - {resources: [deployments.apps, services, secrets, serviceaccounts], scope: $cached, when: {runtime: Deployment}}
      # Features that are on by default.
      - {resources: [deploymentruntimeconfigs.pkg.crossplane.io], level: likely, when: {runtime: Deployment}}
      - resources:
          [managedresourcedefinitions.apiextensions.crossplane.io,
           managedresourceactivationpolicies.apiextensions.crossplane.io]
        since: 2.0.0
        level: likely

  crossplane-init:
    title: Crossplane's init container
    source: "crossplane/crossplane: cmd/crossplane, internal/initializer"
    method: read
    releases: *releases
    images: *images
    when: {word: init}
    needs:
      - verbs: [get]
        resources: &definitions [customresourcedefinitions.apiextensions.k8s.io]
        name: $any
        when: {word: [core, rbac]}
        why: finding its CRDs
      - {verbs: [create, patch], resources: *definitions, name: $any, level: likely, when: {word: core}, why: installing its CRDs}

  crossplane-rbac-manager:
    title: Crossplane RBAC manager
    source: *source
    method: read
    releases: *releases
    images: *images
    daemon: [crossplane]
    when: {word: rbac}
    unless: {word: init}
    settings:
      elect: *elect
    election:
      - {name: crossplane-leader-election-rbac, when: {elect: true}}
    watches:
      - resources:
          [compositeresourcedefinitions.apiextensions.crossplane.io, providerrevisions.pkg.crossplane.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io, deployments.apps]

  # From 1.0 a controller may wait for its CRD before it starts.
  crossplane-provider-kubernetes:
    title: Crossplane's Kubernetes provider
    source: "crossplane-contrib/provider-kubernetes: cmd/provider, internal/controller"
    method: read
    releases: [0.14.1, 1.2.1]
    images: [crossplane-contrib/provider-kubernetes, upbound/provider-kubernetes]
    settings:
      elect: {switch: true, flags: [leader-election, l], env: [LEADER_ELECTION]}
    election:
      - {name: crossplane-leader-election-provider-kubernetes, when: {elect: true}}
    watches:
      - {resources: [objects.kubernetes.crossplane.io, providerconfigs.kubernetes.crossplane.io], level: likely}

  crossplane-provider-helm:
    title: Crossplane's Helm provider
    source: "crossplane-contrib/provider-helm: cmd/provider, pkg/controller"
    method: read
    releases: [0.20.4, 1.4.0]
    images: [crossplane-contrib/provider-helm, upbound/provider-helm]
    settings:
      elect: {switch: true, flags: [leader-election, l], env: [LEADER_ELECTION]}
    election:
      - {name: crossplane-leader-election-provider-template, when: {elect: true}}
    watches:
      - {resources: [releases.helm.crossplane.io, providerconfigs.helm.crossplane.io], level: likely}
