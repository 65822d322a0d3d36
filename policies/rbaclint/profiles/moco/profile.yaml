version: 1
profiles:
  moco:
    title: MOCO
    source: "cybozu-go/moco: cmd/moco-controller, controllers"
    method: read
    releases: [0.25.0, 0.36.0]
    images: [cybozu-go/moco]
    daemon: [moco-controller]
    since: 0.25.0
    watches:
      - resources:
          [mysqlclusters.moco.cybozu.com, backuppolicies.moco.cybozu.com, statefulsets.apps, services, secrets,
           serviceaccounts, configmaps, pods, poddisruptionbudgets.policy, cronjobs.batch, jobs.batch,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
