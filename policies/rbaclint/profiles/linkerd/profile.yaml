version: 1
profiles:
  linkerd-destination: &controller
    title: Linkerd destination
    source: "linkerd/linkerd2 edge-26.8.1: controller/cmd"
    method: read
    releases: [26.8.1]
    images: [linkerd/controller]
    daemon: [controller]
    when: {word: destination}
    settings:
      slices: {switch: true, flags: [enable-endpoint-slices], fallback: "true"}
    watches:
      - resources: [endpoints, pods, services, nodes, replicasets.apps, jobs.batch, serviceprofiles.linkerd.io]
      - {resources: [endpointslices.discovery.k8s.io], when: {slices: true}, level: likely}
      - {resources: [servers.policy.linkerd.io], level: likely}

  linkerd-proxy-injector:
    <<: *controller
    title: Linkerd proxy injector
    when: {word: proxy-injector}
    settings: {}
    watches:
      - resources:
          [namespaces, pods, replicationcontrollers, deployments.apps, replicasets.apps, daemonsets.apps,
           statefulsets.apps, jobs.batch, cronjobs.batch]

  linkerd-identity:
    <<: *controller
    title: Linkerd identity
    when: {word: identity}
    settings: {}
    watches: []
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], why: checking its proxies}

  linkerd-policy:
    title: Linkerd policy controller
    source: "linkerd/linkerd2 edge-26.8.1: policy-controller/runtime/src/args.rs"
    method: read
    releases: [26.8.1]
    images: [linkerd/policy-controller]
    programs: [linkerd-policy-controller]
    watches:
      - resources:
          [pods, services, servers.policy.linkerd.io, serverauthorizations.policy.linkerd.io,
           authorizationpolicies.policy.linkerd.io, meshtlsauthentications.policy.linkerd.io,
           networkauthentications.policy.linkerd.io]

  linkerd-metrics-api:
    title: Linkerd metrics API
    source: "linkerd/linkerd2 edge-26.8.3: viz/metrics-api/cmd"
    method: read
    releases: [26.8.3]
    images: [linkerd/metrics-api]
    daemon: [metrics-api]
    watches:
      - resources: &workloads
          [namespaces, pods, services, replicationcontrollers, deployments.apps, replicasets.apps, daemonsets.apps,
           statefulsets.apps, jobs.batch, cronjobs.batch]
      - resources: [serviceprofiles.linkerd.io]

  linkerd-tap:
    title: Linkerd tap
    source: "linkerd/linkerd2 edge-26.8.3: viz/tap"
    method: read
    releases: [26.8.3]
    images: [linkerd/tap]
    daemon: [tap]
    when: {word: [api, injector]}
    watches:
      - resources: [namespaces]
      - {resources: *workloads, when: {word: api}}
      - {resources: [nodes], when: {word: api}}

  linkerd-heartbeat:
    title: Linkerd heartbeat
    source: "linkerd/linkerd2 edge-26.8.3: controller/heartbeat"
    method: read
    releases: [26.8.3]
    images: [linkerd/controller]
    daemon: [controller]
    when: {word: heartbeat}
    needs:
      - {verbs: [list], resources: [serviceprofiles.linkerd.io], scope: $cluster, level: optional, why: counting them}
