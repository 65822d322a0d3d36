version: 1
profiles:
  # One file was read, of no known release, and it does not show which namespaces are watched.
  keycloak-operator:
    title: Keycloak Operator
    source: "keycloak/keycloak 00640d6: operator/src/main/java/org/keycloak/operator/controllers"
    method: read
    images: [keycloak/keycloak-operator]
    # The legacy operator had this image up to release 19.
    since: 20.0.0
    watches:
      - resources: [keycloaks.k8s.keycloak.org, statefulsets.apps, services, secrets, ingresses.networking.k8s.io]
        scope: $anywhere
        level: likely
