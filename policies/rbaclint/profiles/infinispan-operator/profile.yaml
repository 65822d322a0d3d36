version: 1
profiles:
  infinispan-operator:
    title: Infinispan Operator
    source: "infinispan/infinispan-operator: launcher/operator, controllers"
    method: read
    releases: [2.4.18, 2.5.14]
    images: [infinispan/operator]
    daemon: [infinispan-operator]
    when: {word: operator}
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 632512e4.infinispan.org, when: {elect: true}}
    watches:
      - resources:
          [infinispans.infinispan.org, batches.infinispan.org, caches.infinispan.org, configmaps, secrets,
           deployments.apps, statefulsets.apps, pods]
