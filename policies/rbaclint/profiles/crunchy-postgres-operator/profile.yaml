version: 1
profiles:
  crunchy-postgres-operator:
    title: Crunchy Postgres Operator
    source: "CrunchyData/postgres-operator: cmd/postgres-operator, internal/controller"
    method: read
    releases: [5.8.9, 6.0.3]
    images: [crunchydata/postgres-operator]
    daemon: [postgres-operator]
    # Version 4 is another program.
    unless: {old: true}
    settings:
      old: {env: [PGO_OPERATOR_NAMESPACE]}
      scope: {env: [PGO_TARGET_NAMESPACE], fallback: $several, narrow: "set PGO_TARGET_NAMESPACE to %s"}
      several: {env: [PGO_TARGET_NAMESPACES], fallback: $cluster}
      lock: {env: [PGO_CONTROLLER_LEASE_NAME]}
      home: {env: [PGO_NAMESPACE], fallback: $own}
    election:
      - {name: $lock, scope: $home, when: {lock: true}}
    watches:
      - resources:
          [postgresclusters.postgres-operator.crunchydata.com, pods, configmaps, endpoints, persistentvolumeclaims, secrets,
           services, serviceaccounts, deployments.apps, statefulsets.apps, jobs.batch, cronjobs.batch,
           poddisruptionbudgets.policy, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
      - {resources: [pgupgrades.postgres-operator.crunchydata.com], since: 5.4.0}
      - {resources: [pgadmins.postgres-operator.crunchydata.com], since: 5.5.0}
      - {resources: [crunchybridgeclusters.postgres-operator.crunchydata.com], since: 5.8.0, before: 6.0.0}
