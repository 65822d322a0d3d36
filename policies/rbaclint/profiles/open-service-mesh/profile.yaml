version: 1
profiles:
  osm-controller:
    title: Open Service Mesh
    source: "openservicemesh/osm: cmd/osm-controller, pkg/k8s/informers"
    method: read
    releases: [1.1.4, 1.2.4]
    images: [osm-controller]
    daemon: [osm-controller]
    settings: &settings
      home: {flags: [osm-namespace], fallback: $own}
    watches:
      - resources:
          [namespaces, services, serviceaccounts, pods, endpoints, traffictargets.access.smi-spec.io,
           trafficsplits.split.smi-spec.io, httproutegroups.specs.smi-spec.io, tcproutes.specs.smi-spec.io,
           egresses.policy.openservicemesh.io, ingressbackends.policy.openservicemesh.io]
      - {resources: [meshconfigs.config.openservicemesh.io], scope: $home}

  osm-injector:
    title: Open Service Mesh injector
    source: "openservicemesh/osm: cmd/osm-injector, pkg/k8s/informers"
    method: read
    releases: [1.1.4, 1.2.4]
    images: [osm-injector]
    daemon: [osm-injector]
    settings: *settings
    watches:
      - resources: [namespaces]
      - {resources: [meshconfigs.config.openservicemesh.io], scope: $home}
      - since: 1.2.0
        resources:
          [services, serviceaccounts, pods, endpoints, traffictargets.access.smi-spec.io, trafficsplits.split.smi-spec.io,
           httproutegroups.specs.smi-spec.io, tcproutes.specs.smi-spec.io, egresses.policy.openservicemesh.io,
           ingressbackends.policy.openservicemesh.io]

  osm-bootstrap:
    title: Open Service Mesh bootstrap
    source: "openservicemesh/osm: cmd/osm-bootstrap"
    method: read
    releases: [1.1.4, 1.2.4]
    images: [osm-bootstrap]
    daemon: [osm-bootstrap]
    needs:
      - {verbs: [get, create, update], resources: [customresourcedefinitions.apiextensions.k8s.io], level: likely,
         why: installing its CRDs}

  osm-preinstall:
    title: Open Service Mesh pre-install check
    source: "openservicemesh/osm: cmd/osm-preinstall"
    method: read
    releases: [1.1.4, 1.2.4]
    images: [osm-preinstall]
    needs:
      - {verbs: [list], resources: [deployments.apps], scope: $cluster, why: looking for other meshes}
