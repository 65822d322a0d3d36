version: 1
profiles:
  mariadb-operator:
    title: MariaDB Operator
    source: "mariadb-operator/mariadb-operator: cmd/controller, internal/controller"
    method: read
    releases: [0.34.0, 26.6.0]
    images: [mariadb-operator]
    daemon: [mariadb-operator]
    unless: {word: [webhook, cert-controller, agent, init, backup, pitr]}
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [mariadbs.k8s.mariadb.com, backups.k8s.mariadb.com, users.k8s.mariadb.com, grants.k8s.mariadb.com, configmaps,
           services, secrets, statefulsets.apps, deployments.apps, jobs.batch, cronjobs.batch]
      - resources:
          [connections.k8s.mariadb.com, databases.k8s.mariadb.com, maxscales.k8s.mariadb.com, restores.k8s.mariadb.com,
           sqljobs.k8s.mariadb.com, pods, events, persistentvolumeclaims, serviceaccounts, poddisruptionbudgets.policy,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
      - {resources: [clusterrolebindings.rbac.authorization.k8s.io], when: {scope: $cluster}}
      - {resources: [physicalbackups.k8s.mariadb.com], since: 25.8.0}
      - {resources: [externalmariadbs.k8s.mariadb.com], since: 25.8.4}

  mariadb-cert-controller:
    title: MariaDB Operator's certificate controller
    source: "mariadb-operator/mariadb-operator: cmd/controller, internal/controller/webhookconfig_controller.go"
    method: read
    releases: [0.34.0, 26.6.0]
    images: [mariadb-operator]
    daemon: [mariadb-operator]
    when: {word: cert-controller}
    watches:
      - resources:
          [validatingwebhookconfigurations.admissionregistration.k8s.io,
           mutatingwebhookconfigurations.admissionregistration.k8s.io]
