version: 1
profiles:
  # From 26.4 a realm can trust the cluster's tokens, and Keycloak then reads the issuer's keys from the API server.
  # That is a preview feature through 26.5, so those releases count only where no feature is turned on.
  keycloak:
    title: Keycloak
    source: "keycloak/keycloak: quarkus/runtime/pom.xml, services (broker/kubernetes)"
    method: read
    images: &images [keycloak]
    before: 26.6.0
    unless: {discovery: &kube-ping [kubernetes.KUBE_PING, KUBE_PING], scope: true, features: true}
    settings:
      discovery: &discovery {env: [JGROUPS_DISCOVERY_PROTOCOL]}
      scope: {env: &scope [KUBERNETES_NAMESPACE, OPENSHIFT_KUBE_PING_NAMESPACE]}
      features: {flags: [features], pattern: ^feature-, env: [KC_FEATURES], since: 26.4.0}
    no_requests: true

  keycloak-kube-ping:
    title: Keycloak
    source: "keycloak/keycloak-containers 11.0.3 and 19.0.3: server/tools/jgroups.sh;
      jgroups-extras/jgroups-kubernetes 5a486f5: KUBE_PING"
    method: read
    images: *images
    when: {discovery: *kube-ping}
    settings:
      discovery: *discovery
      scope: {env: *scope, fallback: $anywhere}
    needs:
      - {verbs: [list], resources: [pods], scope: $scope, level: likely, why: finding its peers}
