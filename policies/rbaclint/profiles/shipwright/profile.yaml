version: 1
profiles:
  shipwright-build:
    title: Shipwright Build
    source: "shipwright-io/build: cmd/shipwright-build-controller, pkg/reconciler"
    method: read
    releases: [0.15.0, 0.20.13]
    images: [shipwright-build-controller]
    daemon: [shipwright-build-controller]
    settings:
      home: {env: [BUILD_CONTROLLER_LEADER_ELECTION_NAMESPACE], fallback: default}
    election:
      - {name: shipwright-build-controller-lock, scope: $home}
    watches:
      - resources:
          [builds.shipwright.io, buildruns.shipwright.io, buildstrategies.shipwright.io,
           clusterbuildstrategies.shipwright.io, taskruns.tekton.dev, secrets]
