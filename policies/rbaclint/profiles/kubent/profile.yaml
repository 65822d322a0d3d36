version: 1
profiles:
  kubent:
    title: Kube No Trouble
    source: "doitintl/kube-no-trouble: pkg/collector/cluster.go, pkg/config"
    method: read
    releases: [0.5.1, 0.7.3]
    images: [kube-no-trouble]
    settings:
      live: {flags: [cluster, c], switch: true, fallback: "true"}
    # It passes over a kind that it may not list, and says so only in its debug log.
    needs:
      - verbs: [list]
        resources: [deployments.apps, daemonsets.apps, statefulsets.apps]
        scope: $cluster
        when: {live: true}
        level: optional
        why: finding deprecated APIs
      - {verbs: [list], resources: [ingresses.networking.k8s.io], scope: $cluster, since: 0.7.0, when: {live: true},
         level: optional, why: finding deprecated APIs}
