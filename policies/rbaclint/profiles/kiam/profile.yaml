version: 1
profiles:
  kiam-server:
    title: kiam server
    source: "uswitch/kiam: pkg/server, pkg/k8s/listwatch.go"
    method: read
    releases: [3.6.0, 4.2.0]
    images: [uswitch/kiam, bitnami/kiam, bitnamilegacy/kiam]
    daemon: [kiam]
    when: {word: server}
    watches:
      - resources: [pods, namespaces]
