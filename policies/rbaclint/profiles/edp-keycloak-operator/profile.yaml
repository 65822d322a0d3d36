version: 1
profiles:
  edp-keycloak-operator:
    title: EDP Keycloak Operator
    source: "epam/edp-keycloak-operator: cmd/main.go, internal/controller"
    method: read
    releases: [1.23.0, 1.35.0]
    images: [epamedp/keycloak-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: edp-keycloak-operator-lock, when: {elect: true}}
    watches:
      - resources:
          [keycloaks.v1.edp.epam.com, keycloakrealms.v1.edp.epam.com, keycloakclients.v1.edp.epam.com,
           keycloakclientscopes.v1.edp.epam.com, keycloakauthflows.v1.edp.epam.com, keycloakrealmcomponents.v1.edp.epam.com,
           keycloakrealmgroups.v1.edp.epam.com, keycloakrealmidentityproviders.v1.edp.epam.com,
           keycloakrealmroles.v1.edp.epam.com, keycloakrealmrolebatches.v1.edp.epam.com, keycloakrealmusers.v1.edp.epam.com]
      - {resources: [clusterkeycloaks.v1.edp.epam.com, clusterkeycloakrealms.v1.edp.epam.com], when: {scope: $cluster}}
