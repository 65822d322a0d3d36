version: 1
profiles:
  spiderpool:
    title: Spiderpool
    source: "spidernet-io/spiderpool: cmd/spiderpool-agent, cmd/spiderpool-controller"
    method: read
    releases: [0.9.12, 1.2.2]
    images: [spiderpool-agent, spiderpool-controller]
    daemon: [spiderpool-agent, spiderpool-controller]
    when: {word: daemon}
    watches:
      - resources: [spiderippools.spiderpool.spidernet.io, spiderreservedips.spiderpool.spidernet.io]

  spiderpool-init:
    title: Spiderpool's first objects
    source: "spidernet-io/spiderpool: cmd/spiderpool-init"
    method: read
    releases: [0.9.12, 1.2.2]
    programs: [spiderpool-init]
    settings:
      home: {env: [SPIDERPOOL_NAMESPACE], fallback: $own}
      controller: {env: [SPIDERPOOL_CONTROLLER_NAME]}
      coordinator: {env: [SPIDERPOOL_INIT_DEFAULT_COORDINATOR_NAME]}
      subnet: {env: [SPIDERPOOL_INIT_DEFAULT_IPV4_SUBNET_NAME, SPIDERPOOL_INIT_DEFAULT_IPV6_SUBNET_NAME]}
      pool: {env: [SPIDERPOOL_INIT_DEFAULT_IPV4_IPPOOL_NAME, SPIDERPOOL_INIT_DEFAULT_IPV6_IPPOOL_NAME]}
    needs:
      - {verbs: [get], resources: [endpoints], name: $controller, scope: $home, when: {controller: true},
         why: waiting for the controller}
      - {verbs: [create], resources: [spidercoordinators.spiderpool.spidernet.io], scope: $cluster,
         when: {coordinator: true}, why: the default coordinator}
      - {verbs: [create], resources: [spidersubnets.spiderpool.spidernet.io], scope: $cluster, when: {subnet: true},
         why: the default subnet}
      - {verbs: [create], resources: [spiderippools.spiderpool.spidernet.io], scope: $cluster, when: {pool: true},
         why: the default pool}

  spiderpool-clean:
    title: Spiderpool clean-up job
    source: "spidernet-io/spiderpool: cmd/spiderpool-controller/cmd/clean.go"
    method: read
    releases: [1.0.0, 1.2.2]
    images: [spiderpool-controller]
    when: {word: clean}
    needs:
      - verbs: [list]
        resources:
          [spiderippools.spiderpool.spidernet.io, spidersubnets.spiderpool.spidernet.io,
           spiderendpoints.spiderpool.spidernet.io, spiderreservedips.spiderpool.spidernet.io,
           spidermultusconfigs.spiderpool.spidernet.io, spidercoordinators.spiderpool.spidernet.io,
           customresourcedefinitions.apiextensions.k8s.io]
        scope: $cluster
        why: finding what to remove
      - verbs: [get, delete]
        resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $any
        level: likely
        why: removing its webhooks
      - {verbs: [delete], resources: [customresourcedefinitions.apiextensions.k8s.io], name: $any, level: likely,
         why: removing its CRDs}
