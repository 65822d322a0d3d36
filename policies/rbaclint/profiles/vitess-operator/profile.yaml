version: 1
profiles:
  # The operator starts copies of itself for other work. It leads for life, with a ConfigMap that its pod owns.
  vitess-operator:
    title: Vitess operator
    source: "planetscale/vitess-operator: cmd/manager, pkg/controller"
    method: read
    releases: [2.14.0, 2.17.0]
    images: [vitess-operator]
    daemon: [vitess-operator]
    when: {copy: false}
    settings:
      copy: {env: [PS_OPERATOR_FORK_PATH]}
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [vitessclusters.planetscale.com, vitesscells.planetscale.com, vitesskeyspaces.planetscale.com,
           vitessshards.planetscale.com, vitessbackups.planetscale.com, vitessbackupstorages.planetscale.com,
           etcdlockservers.planetscale.com, pods, services, persistentvolumeclaims, deployments.apps,
           poddisruptionbudgets.policy]
      - {resources: [vitessbackupschedules.planetscale.com, jobs.batch], since: 2.13.0}
      - {resources: [horizontalpodautoscalers.autoscaling], since: 2.15.0}
    needs:
      - {verbs: [get], resources: [configmaps], name: vitess-operator-lock, why: leader election}
      - {verbs: [create], resources: [configmaps], why: leader election}
