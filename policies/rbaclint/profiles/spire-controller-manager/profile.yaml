version: 1
profiles:
  spire-controller-manager:
    title: SPIRE Controller Manager
    source: "spiffe/spire-controller-manager: cmd/main.go, internal/controller"
    method: read
    releases: [0.5.0, 0.6.6]
    images: [spire-controller-manager]
    config: file
    settings:
      file: {flags: [config]}
      static: {key: [staticManifestPath]}
      no_ids: {text: '(?m)^\s*clusterSPIFFEIDs:\s*false'}
    # A reconcile section turns off what it does not name, which a pattern cannot tell.
    watches:
      - {resources: [clusterspiffeids.spire.spiffe.io], when: {static: false, no_ids: false}, level: likely}
      - {resources: [pods], scope: $anywhere, when: {static: false, no_ids: false}, level: likely}
