version: 1
profiles:
  linkerd-destination: &controller
    title: Linkerd destination
    source: "linkerd/linkerd2 edge-24.11.8 and edge-26.8.3: controller/cmd"
    method: read
    releases: [24.11.8, 26.8.3]
    images: [linkerd/controller]
    daemon: [controller]
    when: {word: destination}
    settings:
      slices: {switch: true, flags: [enable-endpoint-slices], fallback: "true"}
      home: {flags: [controller-namespace], fallback: linkerd}
    # The lock guards only the EndpointSlices of workloads outside the cluster.
    election:
      - {name: linkerd-destination-endpoint-write, scope: $home, since: 24.11.8, when: {slices: true}, level: optional}
    watches:
      - resources: [endpoints, pods, services, nodes, replicasets.apps, jobs.batch, serviceprofiles.linkerd.io]
      - {resources: [endpointslices.discovery.k8s.io], when: {slices: true}, level: likely}
      - {resources: [servers.policy.linkerd.io], level: likely}
      - {resources: [externalworkloads.workload.linkerd.io], since: 24.11.8}

  linkerd-proxy-injector:
    <<: *controller
    title: Linkerd proxy injector
    when: {word: proxy-injector}
    settings: {}
    election: []
    watches:
      - resources:
          [namespaces, pods, replicationcontrollers, deployments.apps, replicasets.apps, daemonsets.apps,
           statefulsets.apps, jobs.batch, cronjobs.batch]

  linkerd-identity:
    <<: *controller
    title: Linkerd identity
    when: {word: identity}
    settings: {}
    election: []
    watches: []
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], why: checking its proxies}

  linkerd-policy:
    title: Linkerd policy controller
    source: "linkerd/linkerd2 edge-24.11.8 and edge-26.8.3: policy-controller"
    method: read
    releases: [24.11.8, 26.8.3]
    images: [linkerd/policy-controller]
    programs: [linkerd-policy-controller]
    settings:
      home: {flags: [control-plane-namespace], fallback: linkerd}
      owner: {flags: [policy-deployment-name], fallback: linkerd-destination}
    watches:
      - resources:
          [pods, services, servers.policy.linkerd.io, serverauthorizations.policy.linkerd.io,
           authorizationpolicies.policy.linkerd.io, meshtlsauthentications.policy.linkerd.io,
           networkauthentications.policy.linkerd.io]
      - since: 24.11.8
        resources:
          [externalworkloads.workload.linkerd.io, httplocalratelimitpolicies.policy.linkerd.io, egressnetworks.policy.linkerd.io]
      - since: 24.11.8
        level: likely
        probe: true
        resources: [httproutes.policy.linkerd.io, httproutes.gateway.networking.k8s.io, grpcroutes.gateway.networking.k8s.io]
    needs:
      - {verbs: [get], resources: [deployments.apps], scope: $home, name: $owner, since: 24.11.8, why: owning its Lease}
      - {verbs: [patch], resources: [leases.coordination.k8s.io], scope: $home, name: policy-controller-write, since: 24.11.8,
         why: leader election}

  linkerd-metrics-api:
    title: Linkerd metrics API
    source: "linkerd/linkerd2 edge-24.11.8 and edge-26.8.3: viz/metrics-api/cmd"
    method: read
    releases: [24.11.8, 26.8.3]
    images: [linkerd/metrics-api]
    daemon: [metrics-api]
    watches:
      - resources: &workloads
          [namespaces, pods, services, replicationcontrollers, deployments.apps, replicasets.apps, daemonsets.apps,
           statefulsets.apps, jobs.batch, cronjobs.batch]
      - resources: [serviceprofiles.linkerd.io]

  linkerd-tap:
    title: Linkerd tap
    source: "linkerd/linkerd2 edge-24.11.8 and edge-26.8.3: viz/tap"
    method: read
    releases: [24.11.8, 26.8.3]
    images: [linkerd/tap]
    daemon: [tap]
    when: {word: [api, injector]}
    watches:
      - resources: [namespaces]
      - {resources: *workloads, when: {word: api}}
      - {resources: [nodes], when: {word: api}}

  linkerd-heartbeat:
    title: Linkerd heartbeat
    source: "linkerd/linkerd2 edge-24.11.8 and edge-26.8.3: controller/heartbeat"
    method: read
    releases: [24.11.8, 26.8.3]
    images: [linkerd/controller]
    daemon: [controller]
    when: {word: heartbeat}
    needs:
      - {verbs: [list], resources: [serviceprofiles.linkerd.io], scope: $cluster, level: optional, why: counting them}

  linkerd-service-mirror:
    title: Linkerd service mirror
    source: "linkerd/linkerd2 edge-24.11.8 and edge-26.8.3: multicluster/cmd/service-mirror/main.go"
    method: read
    releases: [24.11.8, 26.8.3]
    images: [linkerd/controller]
    daemon: [controller]
    when: {word: service-mirror}
    settings:
      home: {flags: [namespace], fallback: $own}
      local: {switch: true, flags: [local-mirror]}
    election:
      - {name: local-service-mirror-write, scope: $home, when: {local: true}}
      - {name: $any, scope: $home, when: {local: false}}
    watches:
      - resources: [namespaces, services, endpoints]
    needs:
      - {verbs: [watch], resources: [links.multicluster.linkerd.io], scope: $home, when: {local: false}, why: following its Link}

  linkerd-web:
    title: Linkerd dashboard
    source: "linkerd/linkerd2 edge-24.11.8 and edge-26.8.3: web/main.go"
    method: read
    releases: [24.11.8, 26.8.3]
    images: [linkerd/web]
    daemon: [web]
    settings:
      home: {flags: [controller-namespace], fallback: linkerd}
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: linkerd-config, level: likely, why: showing Linkerd's version}

  linkerd-extension-init:
    title: Linkerd's namespace metadata job
    source: "linkerd/linkerd-extension-init: src/main.rs"
    method: read
    releases: [0.1.0, 0.1.12]
    images: [linkerd/extension-init]
    when: {target: true}
    settings:
      target: {flags: [namespace]}
    # It also reads linkerd-config, through a Role that the control plane's install brings.
    needs:
      - {verbs: [get, patch], resources: [namespaces], scope: $target, name: $target, why: labelling the extension's namespace}

  linkerd-cni-repair:
    title: Linkerd CNI repair controller
    source: "linkerd/linkerd2-proxy-init, at its cni-plugin tags: cni-repair-controller"
    method: read
    releases: [1.4.0, 1.6.8]
    programs: [linkerd-cni-repair-controller]
    daemon: [linkerd-cni-repair-controller]
    watches:
      - resources: [pods]
    needs:
      - {verbs: [delete], resources: [pods], scope: $cluster, level: likely, why: replacing a pod that started before the plugin}
