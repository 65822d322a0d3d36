version: 1
profiles:
  # An init container often writes its configuration, so a role that names its API group is the sign of this mode.
  garage:
    title: Garage
    source: "deuxfleurs-org/garage: src/rpc/kubernetes.rs, src/rpc/system.rs"
    method: read
    releases: [0.9.0, 2.0.0]
    generic_images: [garage, amd64_garage, arm64_garage]
    signs: {groups: [deuxfleurs.fr]}
    needs:
      - {verbs: [list], resources: [garagenodes.deuxfleurs.fr], scope: $anywhere, level: likely, why: finding its peers}
      - verbs: [get, create, update]
        resources: [garagenodes.deuxfleurs.fr]
        scope: $anywhere
        level: likely
        why: announcing itself
