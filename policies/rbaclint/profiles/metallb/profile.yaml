version: 1
profiles:
  metallb:
    title: MetalLB
    source: 'metallb/metallb: controller/main.go, speaker/main.go, internal/k8s, internal/speakerlist'
    method: read
    releases: [0.13.2, 0.14.9, 0.16.1]
    images: [metallb/controller, metallb/speaker]
    daemon: [controller, speaker]
    since: 0.9.5
    settings:
      mode: {flags: [webhook-mode], fallback: enabled}
      home: {flags: [namespace], env: [METALLB_NAMESPACE], fallback: $own}
      own_certs: {switch: true, flags: [disable-cert-rotation]}
      key: {flags: [ml-secret-name], env: [METALLB_ML_SECRET_NAME]}
      peers: {flags: [ml-labels], env: [METALLB_ML_LABELS]}
      address: {flags: [ml-bindaddr], env: [METALLB_ML_BIND_ADDR]}
      bgp: {env: [METALLB_BGP_TYPE]}
      l2_status: {switch: true, flags: [enable-l2-service-status]}
    watches:
      - {resources: [services], unless: &hook {mode: onlywebhook}}
      - {resources: [ipaddresspools.metallb.io], scope: $home, since: 0.13.2, long_standing: true, unless: *hook}
      - {resources: [communities.metallb.io], scope: $home, since: 0.13.2, unless: *hook}
      - {resources: [addresspools.metallb.io], scope: $home, since: 0.13.2, before: 0.14.0, unless: *hook}
      - {resources: [namespaces], since: 0.13.8, unless: *hook}
      - {resources: [configurationstates.metallb.io], since: 0.15.3, unless: *hook}
      # The source asks for this and for its own pod in every mode, but the reference corpus has a webhook without them.
      - {resources: [configurationstates.metallb.io], since: 0.15.3, when: *hook, level: likely}

      - {resources: [nodes], when: &speaker {image: speaker}}
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints], when: *speaker}
      - resources:
          [bgppeers.metallb.io, bgpadvertisements.metallb.io, l2advertisements.metallb.io, bfdprofiles.metallb.io, secrets]
        scope: $home
        since: 0.13.2
        when: *speaker
      - {resources: [configmaps], scope: $home, since: 0.13.10, when: *speaker}
      - {resources: [servicel2statuses.metallb.io], since: 0.14.4, before: 0.14.6, when: {image: speaker, l2_status: true}}
      - {resources: [servicel2statuses.metallb.io], since: 0.14.6, when: *speaker}
      - {resources: [servicebgpstatuses.metallb.io], scope: $home, since: 0.15.0, when: *speaker}
      # The watch is cluster-wide before 0.14.6 too, but the manifests of those releases grant it in one namespace.
      - resources: [frrconfigurations.frrk8s.metallb.io]
        scope: $home
        since: 0.14.0
        before: 0.14.6
        when: &frr {image: speaker, bgp: frr-k8s}
      - {resources: [frrconfigurations.frrk8s.metallb.io], since: 0.14.6, when: *frr}

      - resources: [secrets]
        scope: $home
        since: 0.13.2
        when: &rotates {image: controller, mode: [enabled, onlywebhook], own_certs: false}
        why: &rotation rotating its webhook's certificate
      - resources:
          [validatingwebhookconfigurations.admissionregistration.k8s.io, customresourcedefinitions.apiextensions.k8s.io]
        since: 0.13.2
        when: *rotates
        why: *rotation
    needs:
      - {verbs: [get], resources: [pods], scope: $home, name: $any, since: 0.14.6, when: *speaker, why: finding its own pod}
      - {verbs: [get], resources: [pods], scope: $home, name: $any, since: 0.16.0, when: {image: controller},
         unless: *hook, why: finding its own pod}
      - {verbs: [get], resources: [pods], scope: $home, name: $any, since: 0.16.0, when: *hook, level: likely,
         why: finding its own pod}
      - {verbs: [list], resources: [secrets], scope: $home, name: $key, since: 0.13.2, when: {image: controller, key: true},
         why: the speakers' shared key}
      - {verbs: [list], resources: [pods], scope: $home, level: optional, since: 0.13.2,
         when: {image: speaker, peers: true, address: true}, why: finding the other speakers}
