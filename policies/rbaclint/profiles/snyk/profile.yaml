version: 1
profiles:
  snyk-monitor:
    title: Snyk Controller
    source: "snyk/kubernetes-monitor: src/supervisor/watchers"
    method: read
    releases: [2.16.8, 2.23.12]
    images: [snyk/kubernetes-monitor]
    settings:
      scope: {env: [SNYK_WATCH_NAMESPACE], fallback: $cluster, narrow: "set SNYK_WATCH_NAMESPACE to %s"}
    watches:
      - resources: [pods]
      - level: likely
        resources: [replicationcontrollers, deployments.apps, replicasets.apps, daemonsets.apps, statefulsets.apps, cronjobs.batch]
