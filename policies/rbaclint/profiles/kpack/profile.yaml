version: 1
profiles:
  # Its images are named by digest, so kinds that came after 0.15 are left out.
  kpack:
    title: kpack
    source: "buildpacks-community/kpack: cmd/controller"
    method: read
    releases: [0.15.0, 0.17.2]
    images: [kpack/controller]
    daemon: [controller]
    watches:
      - resources:
          [builds.kpack.io, images.kpack.io, sourceresolvers.kpack.io, builders.kpack.io, buildpacks.kpack.io,
           clusterbuilders.kpack.io, clusterbuildpacks.kpack.io, clusterstores.kpack.io, clusterstacks.kpack.io, pods,
           persistentvolumeclaims]
