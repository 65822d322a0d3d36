version: 1
profiles:
  traefik-mesh:
    title: Traefik Mesh controller
    source: "traefik/mesh: cmd, pkg/controller"
    method: read
    releases: [1.3.2, 1.4.8]
    images: [traefik/mesh]
    daemon: [traefik-mesh]
    unless: {word: [prepare, cleanup, version]}
    watches:
      - level: likely
        resources:
          [services, endpoints, trafficsplits.split.smi-spec.io, httproutegroups.specs.smi-spec.io,
           tcproutes.specs.smi-spec.io]

  traefik-mesh-cleanup:
    title: Traefik Mesh clean-up job
    source: "traefik/mesh: pkg/cleanup"
    method: read
    releases: [1.3.2, 1.4.8]
    images: [traefik/mesh]
    when: {word: cleanup}
    settings:
      home: {flags: [namespace], fallback: $own}
    needs:
      - {verbs: [list, delete], resources: [services], scope: $home, level: likely, why: removing its shadow Services}
