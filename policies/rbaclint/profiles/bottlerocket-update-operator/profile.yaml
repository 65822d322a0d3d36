version: 1
profiles:
  brupop-agent:
    title: Bottlerocket update agent
    source: "bottlerocket-os/bottlerocket-update-operator: agent/src/main.rs"
    method: read
    releases: [1.1.0, 1.4.0]
    images: [bottlerocket-update-operator]
    daemon: [agent]
    when: {word: agent}
    watches:
      - {resources: [nodes], name: $any}
      - {resources: [bottlerocketshadows.brupop.bottlerocket.aws], scope: $own, name: $any}

  brupop-apiserver:
    title: Bottlerocket update API server
    source: "bottlerocket-os/bottlerocket-update-operator: apiserver/src"
    method: read
    releases: [1.1.0, 1.4.0]
    images: [bottlerocket-update-operator]
    daemon: [apiserver]
    when: {word: apiserver}
    watches:
      - {resources: [pods], scope: $own}
    needs:
      - {verbs: [create], resources: [tokenreviews.authentication.k8s.io], scope: $cluster, why: checking who calls it}

  brupop-controller:
    title: Bottlerocket update controller
    source: "bottlerocket-os/bottlerocket-update-operator: controller/src/main.rs"
    method: read
    releases: [1.1.0, 1.4.0]
    images: [bottlerocket-update-operator]
    daemon: [controller]
    when: {word: controller}
    watches:
      - resources: [nodes]
      - {resources: [bottlerocketshadows.brupop.bottlerocket.aws], scope: $own}
