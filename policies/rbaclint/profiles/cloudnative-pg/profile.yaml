version: 1
profiles:
  cloudnative-pg:
    title: CloudNativePG
    source: 'cloudnative-pg/cloudnative-pg: internal/cmd/manager/controller, internal/configuration'
    method: read
    releases: [1.20.0, 1.30.0]
    images: [cloudnative-pg]
    daemon: [manager]
    since: 1.15.0
    when: {word: controller}
    settings:
      elect: {flags: [leader-elect], switch: true}
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: set WATCH_NAMESPACE to %s}
    election:
      - {name: db9c8771.cnpg.io, when: {elect: true}}
    watches:
      - {resources: [clusters.postgresql.cnpg.io, pods]}
      - resources:
          [backups.postgresql.cnpg.io, scheduledbackups.postgresql.cnpg.io, poolers.postgresql.cnpg.io, services,
           persistentvolumeclaims, jobs.batch, deployments.apps, poddisruptionbudgets.policy, serviceaccounts,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
      - {resources: [secrets, configmaps, nodes], since: 1.30.0}
