version: 1
profiles:
  foundationdb-operator:
    title: FoundationDB operator
    source: "FoundationDB/fdb-kubernetes-operator: setup, controllers"
    method: read
    releases: [1.45.0, 2.33.0]
    images: [fdb-kubernetes-operator]
    daemon: [manager]
    settings:
      scope: {flags: [watch-namespace], env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {flags: [enable-leader-election], switch: true, fallback: "true"}
      lock: {flags: [leader-election-id], fallback: fdb-kubernetes-operator}
    election:
      - {name: $lock, when: {elect: true}}
    watches:
      - resources:
          [foundationdbclusters.apps.foundationdb.org, foundationdbbackups.apps.foundationdb.org,
           foundationdbrestores.apps.foundationdb.org, pods, persistentvolumeclaims, configmaps, services, deployments.apps]
