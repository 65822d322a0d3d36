version: 1
profiles:
  consul-connect-injector:
    title: Consul connect injector
    source: "hashicorp/consul-k8s: control-plane/subcommand/inject-connect, control-plane/connect-inject"
    method: read
    releases: [2.0.3]
    images: [consul-k8s-control-plane]
    when: {word: inject-connect}
    election:
      - name: consul-controller-lock
    watches:
      - resources: [endpoints]

  consul-sync-catalog:
    title: Consul catalog sync
    source: "hashicorp/consul-k8s: control-plane/subcommand/sync-catalog, control-plane/catalog/to-consul"
    method: read
    releases: [2.0.3]
    images: [consul-k8s-control-plane]
    when: {word: sync-catalog, exports: true}
    settings:
      exports: {switch: true, flags: [to-consul], fallback: "true"}
    watches:
      - resources: [services]
      - {resources: [endpointslices.discovery.k8s.io], also: [endpoints]}

  consul-webhook-cert-manager:
    title: Consul webhook certificate manager
    source: "hashicorp/consul-k8s: control-plane/subcommand/webhook-cert-manager"
    method: read
    releases: [2.0.3]
    images: [consul-k8s-control-plane]
    when: {word: webhook-cert-manager}
    settings:
      home: {flags: [deployment-namespace], fallback: $own}
      owner: {flags: [deployment-name]}
    needs:
      - {verbs: [get], resources: [deployments.apps], scope: $home, name: $owner, why: owning its Secrets}
      - verbs: [get, patch]
        resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $any
        level: likely
        why: setting the CA bundle
