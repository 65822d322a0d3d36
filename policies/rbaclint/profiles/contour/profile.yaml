version: 1
profiles:
  contour:
    title: Contour
    source: "projectcontour/contour: cmd/contour/serve.go"
    method: read
    releases: &releases [1.29.0, 1.33.6]
    images: [contour]
    daemon: [contour]
    when: {word: serve}
    settings:
      scope: {flags: [watch-namespaces], fallback: $cluster, narrow: "pass --watch-namespaces=%s"}
      roots: {flags: [root-namespaces]}
      disabled: {flags: [disable-feature], repeats: true}
      alone: {switch: true, flags: [disable-leader-election]}
      lock: {flags: [leader-election-resource-name], fallback: leader-elect}
      home: {flags: [leader-election-resource-namespace], env: [CONTOUR_NAMESPACE], fallback: projectcontour}
      options: {flags: [contour-config-name]}
      own_namespace: {env: [CONTOUR_NAMESPACE], fallback: projectcontour}
    election:
      - {name: $lock, scope: $home, since: 1.20.0, long_standing: true, when: {alone: false}}
    watches:
      - resources: [services]
      - {resources: [httpproxies.projectcontour.io, tlscertificatedelegations.projectcontour.io], since: 1.0.0, long_standing: true}
      - {resources: [ingresses.networking.k8s.io], since: 1.13.0, long_standing: true}
      - {resources: [secrets], when: {roots: false}}
      - {resources: [secrets], scope: $roots, when: {roots: true}}
      - {resources: [extensionservices.projectcontour.io], since: 1.9.0, long_standing: true,
         unless: {disabled: extensionservices}}
      # Until 1.33 its configuration may choose Endpoints instead.
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints], before: 1.33.0}
      - {resources: [endpointslices.discovery.k8s.io], since: 1.33.0}
    needs:
      - {verbs: [get], resources: [contourconfigurations.projectcontour.io], scope: $own_namespace, name: $options,
         when: {options: true}, why: its configuration}

  contour-certgen:
    title: Contour certgen
    source: "projectcontour/contour: cmd/contour/certgen.go, internal/certgen"
    method: read
    releases: *releases
    images: [contour]
    when: {word: certgen, kube: true}
    settings:
      kube: {switch: true, flags: [kube]}
      home: {flags: [namespace], env: [CONTOUR_NAMESPACE], fallback: projectcontour}
      overwrite: {switch: true, flags: [overwrite]}
    needs:
      - {verbs: [create], resources: [secrets], scope: $home, why: its certificates}
      - {verbs: [update], resources: [secrets], scope: $home, name: $any, when: {overwrite: true}, level: likely,
         why: replacing its certificates}

  contour-gateway-provisioner:
    title: Contour gateway provisioner
    source: "projectcontour/contour: cmd/contour/gatewayprovisioner.go, internal/provisioner/controller"
    method: read
    releases: *releases
    images: [contour]
    daemon: [contour]
    when: {word: gateway-provisioner}
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
      home: {flags: [leader-election-namespace], env: [CONTOUR_PROVISIONER_NAMESPACE], fallback: projectcontour}
    election:
      - {name: 0d879e31.projectcontour.io, scope: $home, when: {elect: true}}
    watches:
      - resources:
          [gateways.gateway.networking.k8s.io, gatewayclasses.gateway.networking.k8s.io, contourdeployments.projectcontour.io]
