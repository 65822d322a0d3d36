version: 1
profiles:
  kanister:
    title: Kanister
    source: "kanisterio/kanister: pkg/kancontroller, pkg/controller, pkg/customresource"
    method: read
    releases: [0.112.0, 0.119.0]
    images: [kanisterio/controller]
    daemon: [controller]
    settings:
      scope: {env: [POD_NAMESPACE], fallback: $own}
      crds: {switch: true, env: [CREATEORUPDATE_CRDS], fallback: "true"}
    watches:
      - resources: [actionsets.cr.kanister.io, blueprints.cr.kanister.io]
    needs:
      - verbs: [create]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        scope: $cluster
        when: {crds: true}
        why: installing its CRDs at start
      - verbs: [get]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        name: $any
        when: {crds: true}
        why: installing its CRDs at start
