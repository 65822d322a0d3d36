version: 1
profiles:
  consul-connect-injector:
    title: Consul connect injector
    source: "hashicorp/consul-k8s: control-plane/subcommand/inject-connect, control-plane/connect-inject,
      control-plane/api-gateway/controllers"
    method: read
    releases: [1.6.1, 2.0.3]
    images: [consul-k8s-control-plane]
    when: {word: inject-connect}
    settings:
      peering: {switch: true, flags: [enable-peering]}
    election:
      - name: consul-controller-lock
    watches:
      - resources: [endpoints]
      - since: 1.6.1
        resources:
          [servicedefaults.consul.hashicorp.com, serviceresolvers.consul.hashicorp.com, proxydefaults.consul.hashicorp.com,
           meshes.consul.hashicorp.com, exportedservices.consul.hashicorp.com, servicerouters.consul.hashicorp.com,
           servicesplitters.consul.hashicorp.com, serviceintentions.consul.hashicorp.com, ingressgateways.consul.hashicorp.com,
           terminatinggateways.consul.hashicorp.com, samenessgroups.consul.hashicorp.com, jwtproviders.consul.hashicorp.com,
           controlplanerequestlimits.consul.hashicorp.com, registrations.consul.hashicorp.com]
      - since: 1.6.1
        why: its API gateways
        resources:
          [gatewayclasses.gateway.networking.k8s.io, gateways.gateway.networking.k8s.io, httproutes.gateway.networking.k8s.io,
           referencegrants.gateway.networking.k8s.io, gatewayclassconfigs.consul.hashicorp.com,
           meshservices.consul.hashicorp.com, gatewaypolicies.consul.hashicorp.com, routeretryfilters.consul.hashicorp.com,
           routetimeoutfilters.consul.hashicorp.com, routeauthfilters.consul.hashicorp.com, deployments.apps, services, pods,
           secrets]
      - {resources: [ratelimits.consul.hashicorp.com], since: 2.0.0}
      - {resources: [peeringacceptors.consul.hashicorp.com, peeringdialers.consul.hashicorp.com], when: {peering: true}}

  consul-sync-catalog:
    title: Consul catalog sync
    source: "hashicorp/consul-k8s: control-plane/subcommand/sync-catalog, control-plane/catalog/to-consul"
    method: read
    releases: [1.6.1, 2.0.3]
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
    releases: [1.6.1, 2.0.3]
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

  consul-tls-init:
    title: Consul's TLS job
    source: "hashicorp/consul-k8s: control-plane/subcommand/tls-init"
    method: read
    releases: &releases [1.6.1, 2.0.3]
    images: [consul-k8s-control-plane]
    when: {word: tls-init}
    settings:
      home: {flags: [k8s-namespace], fallback: default}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $any, why: the servers' certificate}
      - {verbs: [create], resources: [secrets], scope: $home, level: likely, why: the servers' certificate}

  consul-acl-init:
    title: Consul's ACL job
    source: "hashicorp/consul-k8s: control-plane/subcommand/server-acl-init"
    method: read
    releases: *releases
    images: [consul-k8s-control-plane]
    when: {word: server-acl-init}
    settings:
      home: &home {flags: [k8s-namespace], fallback: $own}
      store: {flags: [secrets-backend], fallback: kubernetes}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $any, when: {store: kubernetes}, level: likely, why: its tokens}
      - {verbs: [create], resources: [secrets], scope: $home, when: {store: kubernetes}, level: likely, why: its tokens}
      - {verbs: [get], resources: [serviceaccounts], scope: $home, name: $any, level: likely, why: setting up its auth method}

  consul-acl-cleanup:
    title: Consul's ACL clean-up job
    source: "hashicorp/consul-k8s: control-plane/subcommand/delete-completed-job"
    method: read
    releases: *releases
    images: [consul-k8s-control-plane]
    when: {word: delete-completed-job}
    settings: {home: *home}
    needs:
      - {verbs: [get, delete], resources: [jobs.batch], scope: $home, name: $any, why: removing the finished Job}

  consul-gossip-key:
    title: Consul's gossip key job
    source: "hashicorp/consul-k8s: control-plane/subcommand/gossip-encryption-autogenerate"
    method: read
    releases: *releases
    images: [consul-k8s-control-plane]
    when: {word: gossip-encryption-autogenerate}
    settings:
      home: {flags: [namespace], fallback: $own}
      secret: {flags: [secret-name]}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: $secret, why: the gossip key}
      - {verbs: [create], resources: [secrets], scope: $home, level: likely, why: the gossip key}

  consul-federation-secret:
    title: Consul's federation job
    source: "hashicorp/consul-k8s: control-plane/subcommand/create-federation-secret"
    method: read
    releases: *releases
    images: [consul-k8s-control-plane]
    when: {word: create-federation-secret}
    settings: {home: *home}
    needs:
      - {verbs: [create], resources: [secrets], scope: $home, why: the federation Secret}

  consul-gateway-resources:
    title: Consul's gateway class job
    source: "hashicorp/consul-k8s: control-plane/subcommand/gateway-resources"
    method: read
    releases: *releases
    images: [consul-k8s-control-plane]
    when: {word: gateway-resources}
    settings:
      class: &class {flags: [gateway-class-name]}
      options: &options {flags: [gateway-class-config-name]}
    needs:
      - {verbs: [get], resources: [gatewayclassconfigs.consul.hashicorp.com], scope: $cluster, name: $options, why: its gateway class}
      - {verbs: [get], resources: [gatewayclasses.gateway.networking.k8s.io], scope: $cluster, name: $class, why: its gateway class}
      - {verbs: [create], resources: [gatewayclassconfigs.consul.hashicorp.com, gatewayclasses.gateway.networking.k8s.io],
         scope: $cluster, level: likely, why: its gateway class}

  consul-gateway-cleanup:
    title: Consul's gateway clean-up job
    source: "hashicorp/consul-k8s: control-plane/subcommand/gateway-cleanup"
    method: read
    releases: *releases
    images: [consul-k8s-control-plane]
    when: {word: gateway-cleanup}
    settings: {class: *class, options: *options}
    needs:
      - {verbs: [get], resources: [gatewayclassconfigs.consul.hashicorp.com], scope: $cluster, name: $options,
         why: removing its gateway class}
      - {verbs: [get, delete], resources: [gatewayclasses.gateway.networking.k8s.io], scope: $cluster, name: $class,
         level: likely, why: removing its gateway class}

  consul-server-region:
    title: Consul's locality step
    source: "hashicorp/consul-k8s: control-plane/subcommand/fetch-server-region"
    method: read
    releases: *releases
    images: [consul-k8s-control-plane]
    when: {word: fetch-server-region}
    needs:
      - {verbs: [get], resources: [nodes], level: optional, why: finding its node's region}
