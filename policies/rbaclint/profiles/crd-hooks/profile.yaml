# Images whose entry point is kubectl, and whose files are CRDs.
version: 1
profiles:
  crd-hooks:
    title: CRD hook
    source: "kubernetes-sigs/secrets-store-csi-driver: docker/crd.Dockerfile; ratify-project/ratify: crd.Dockerfile"
    method: read
    images: [csi-secrets-store/driver-crds, secrets-store/driver-crds, ratify-crds]
    daemon: [kubectl]
    # A command that names kubectl is read as any other.
    unless: {word: kubectl}
    settings:
      files: {flags: [f, filename]}
      server_side: {flags: [server-side], switch: true}
      dry: {flags: [dry-run]}
      patch: {flags: [p, patch]}
    needs:
      - verbs: [get, patch]
        resources: &crds [customresourcedefinitions.apiextensions.k8s.io]
        name: $any
        level: likely
        when: {word: apply, files: [crds, crds/, /crds, /crds/]}
        unless: {server_side: true, dry: true}
        why: applying its CRDs
      - verbs: [get, patch]
        resources: *crds
        name: $any
        when: {word: crd, patch: true}
        unless: {dry: true}
        why: patching its CRDs
