version: 1
profiles:
  kiali:
    title: Kiali
    source: "kiali/kiali: cmd/server.go"
    method: read
    releases: [1.89.0, 2.0.0, 2.30.0]
    images: [kiali/kiali]
    daemon: [kiali]
    # Its configuration says which namespaces it watches.
    watches:
      - scope: $anywhere
        level: likely
        resources: [pods, services, configmaps, deployments.apps, replicasets.apps, statefulsets.apps, daemonsets.apps]
