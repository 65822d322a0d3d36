version: 1
profiles:
  emissary:
    title: Emissary-ingress
    source: "emissary-ingress/emissary: cmd/entrypoint/interesting_types.go"
    method: read
    releases: [3.9.1, 4.1.0]
    images: [emissary-ingress/emissary, emissaryingress/emissary, datawire/emissary]
    daemon: [entrypoint.sh]
    settings:
      single: {env: [AMBASSADOR_SINGLE_NAMESPACE]}
      home: {env: [AMBASSADOR_NAMESPACE], fallback: default}
    watches:
      # Any value of the variable, even "false", keeps it to one namespace.
      - resources: &kinds
          [services, endpoints, secrets, ingresses.networking.k8s.io, mappings.getambassador.io, hosts.getambassador.io,
           listeners.getambassador.io, modules.getambassador.io, tlscontexts.getambassador.io, tcpmappings.getambassador.io,
           authservices.getambassador.io, consulresolvers.getambassador.io, devportals.getambassador.io,
           kubernetesendpointresolvers.getambassador.io, kubernetesserviceresolvers.getambassador.io,
           logservices.getambassador.io, ratelimitservices.getambassador.io, tracingservices.getambassador.io]
        when: {single: false}
        unless: {single: ["false", "0"]}
      - {resources: *kinds, scope: $home, when: {single: true}}
      - {resources: [ingressclasses.networking.k8s.io], when: {single: false}, unless: {single: ["false", "0"]}}
      - {resources: [configmaps], scope: $anywhere, name: $any}

  emissary-apiext:
    title: Emissary's conversion webhook
    source: "emissary-ingress/emissary: pkg/apiext"
    method: read
    releases: [4.0.0, 4.1.0]
    images: [emissary-ingress/apiext]
    daemon: [apiext]
    election:
      - {name: emissary-ca-mgr-leader, level: likely}
    watches:
      - {resources: [secrets], scope: $own}
      - {resources: [customresourcedefinitions.apiextensions.k8s.io], level: likely}
