version: 1
profiles:
  # Linkerd's tags, such as edge-26.8.1, hold no version that can be compared.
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
