version: 1
profiles:
  metallb:
    title: MetalLB
    source: 'metallb/metallb: internal/k8s'
    method: read
    releases: [0.13.2, 0.16.1]
    images: [metallb/controller, metallb/speaker]
    daemon: [controller, speaker]
    since: 0.9.5
    unless: {mode: onlywebhook}
    settings:
      mode: {flags: [webhook-mode]}
      home: {flags: [namespace], env: [METALLB_NAMESPACE], fallback: $own}
    watches:
      - {resources: [services]}
      - {resources: [nodes], when: {image: speaker}}
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints], when: {image: speaker}}
      - resources:
          [bgppeers.metallb.io, bgpadvertisements.metallb.io, l2advertisements.metallb.io, bfdprofiles.metallb.io,
           communities.metallb.io, secrets, configmaps, namespaces]
        scope: $home
        since: 0.14.0
        when: {image: speaker}
      - {resources: [ipaddresspools.metallb.io], scope: $home, since: 0.13.2, long_standing: true}
