version: 1
profiles:
  gloo:
    title: Gloo
    source: "solo-io/gloo: projects/gloo/pkg/setup, projects/gloo/pkg/syncer/setup, pkg/utils/setuputils"
    method: read
    releases: &releases [1.18.2, 1.22.1]
    images: [solo-io/gloo]
    daemon: [gloo]
    when: {files: false}
    settings:
      files: &files {flags: [dir]}
      home: &home {flags: [namespace], env: [POD_NAMESPACE], fallback: gloo-system}
      alone: {switch: true, env: [DISABLE_LEADER_ELECTION]}
    election:
      - {name: gloo, when: {alone: false}}
    # Its Settings object names the namespaces that it watches, and may keep its objects outside the cluster.
    watches:
      - &settings {resources: [settings.gloo.solo.io], scope: $home}
      - scope: $anywhere
        level: likely
        resources:
          [services, upstreams.gloo.solo.io, upstreamgroups.gloo.solo.io, gateways.gateway.solo.io,
           virtualservices.gateway.solo.io, routetables.gateway.solo.io]

  gloo-discovery:
    title: Gloo discovery
    source: "solo-io/gloo: projects/discovery/pkg, pkg/utils/setuputils"
    method: read
    releases: *releases
    images: [solo-io/discovery]
    daemon: [discovery]
    when: {files: false}
    settings: {files: *files, home: *home}
    watches:
      - *settings
      - {resources: [services, upstreams.gloo.solo.io], scope: $anywhere, level: likely}

  gloo-ingress:
    title: Gloo ingress controller
    source: "solo-io/gloo: projects/ingress/pkg/setup, pkg/utils/setuputils"
    method: read
    releases: *releases
    images: [solo-io/ingress]
    daemon: [ingress]
    when: {files: false}
    settings:
      files: *files
      home: *home
      knative_only: {switch: true, env: [DISABLE_KUBE_INGRESS]}
    watches:
      - *settings
      - resources: [ingresses.networking.k8s.io, services, upstreams.gloo.solo.io]
        scope: $anywhere
        level: likely
        when: {knative_only: false}

  gloo-certgen:
    title: Gloo certgen
    source: "solo-io/gloo: jobs/certgen, jobs/pkg/kube"
    method: read
    releases: *releases
    images: [solo-io/certgen]
    when: {secret: true}
    settings:
      secret: {flags: [secret-name]}
      home: {flags: [secret-namespace], env: [POD_NAMESPACE], fallback: $own}
      hook: {flags: [validating-webhook-configuration-name]}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $secret, why: its certificate}
      - {verbs: [create], resources: [secrets], scope: $home, level: likely, why: its certificate}
      - {verbs: [get, update], resources: [validatingwebhookconfigurations.admissionregistration.k8s.io], name: $hook,
         when: {hook: true}, level: likely, why: setting the CA bundle}

  gloo-envoy:
    title: Gloo's Envoy
    source: "solo-io/gloo: projects/envoyinit"
    method: read
    releases: [1.18.2, 1.22.1]
    images: [gloo-envoy-wrapper]
    no_requests: true
