version: 1
profiles:
  cloudnative-pg:
    title: CloudNativePG
    source: 'cloudnative-pg/cloudnative-pg: internal/cmd/manager/controller, internal/controller, internal/configuration, pkg/certs'
    method: read
    releases: [1.20.0, 1.30.0]
    images: [cloudnative-pg]
    daemon: [manager]
    since: 1.15.0
    when: {word: controller}
    settings:
      elect: {flags: [leader-elect], switch: true}
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: set WATCH_NAMESPACE to %s}
      home: {env: [OPERATOR_NAMESPACE]}
      map: {flags: [config-map-name]}
      secret: {flags: [secret-name]}
      mounted: {env: [WEBHOOK_CERT_DIR]}
      injects: {env: [MANAGE_WEBHOOK_CONFIGURATIONS], switch: true, fallback: "true", since: 1.30.0}
    election:
      - {name: db9c8771.cnpg.io, when: {elect: true}}
    watches:
      - {resources: [clusters.postgresql.cnpg.io, pods]}
      - resources:
          [backups.postgresql.cnpg.io, scheduledbackups.postgresql.cnpg.io, poolers.postgresql.cnpg.io, services,
           persistentvolumeclaims, jobs.batch, deployments.apps, poddisruptionbudgets.policy, serviceaccounts,
           roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
      - {resources: [secrets, configmaps]}
      - {resources: [nodes], scope: $cluster}
      - {resources: [imagecatalogs.postgresql.cnpg.io], since: 1.23.0}
      - {resources: [clusterimagecatalogs.postgresql.cnpg.io], scope: $cluster, since: 1.23.0}
      - {resources: [databaseroles.postgresql.cnpg.io, leases.coordination.k8s.io], since: 1.30.0}
      - {resources: [endpointslices.discovery.k8s.io], scope: $home, since: 1.30.0, when: {home: true}}
    needs:
      - verbs: [get]
        resources: [configmaps]
        scope: $home
        name: $map
        when: {home: true, map: true}
        why: its configuration
      - verbs: [get]
        resources: [secrets]
        scope: $home
        name: $secret
        when: {home: true, secret: true}
        why: its configuration
      # That configuration can hand the certificates to someone else.
      - verbs: [get, patch]
        resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        scope: $cluster
        name: $any
        since: 1.18.3
        when: {mounted: false, injects: true}
        level: likely
        why: setting the CA bundle
