version: 1
profiles:
  metallb:
    title: MetalLB
    source: 'metallb/metallb: internal/k8s'
    method: read
    images: [metallb/controller, metallb/speaker]
    daemon: [controller, speaker]
    since: 0.9.5
    settings:
      home: {flags: [namespace], env: [METALLB_NAMESPACE], fallback: $own}
    watches:
      - {resources: [services]}
      - {resources: [nodes], when: {image: speaker}}
      - {resources: [ipaddresspools.metallb.io], scope: $home, since: 0.13.2, long_standing: true}
