version: 1
profiles:
  olm-operator:
    title: Operator Lifecycle Manager
    source: "operator-framework/operator-lifecycle-manager: pkg/controller/operators/olm"
    method: read
    releases: &releases [0.28.0, 0.46.0]
    images: [operator-framework/olm]
    daemon: [olm]
    when: {word: olm, limited: false}
    settings:
      limited: {flags: [watchedNamespaces]}
    watches:
      - resources:
          [clusterserviceversions.operators.coreos.com, operatorgroups.operators.coreos.com,
           subscriptions.operators.coreos.com, deployments.apps, secrets, services, serviceaccounts, namespaces,
           roles.rbac.authorization.k8s.io, clusterroles.rbac.authorization.k8s.io]

  olm-catalog-operator:
    title: OLM catalog operator
    source: "operator-framework/operator-lifecycle-manager: pkg/controller/operators/catalog"
    method: read
    releases: *releases
    images: [operator-framework/olm]
    daemon: [catalog]
    when: {word: catalog}
    watches:
      - resources:
          [installplans.operators.coreos.com, catalogsources.operators.coreos.com, subscriptions.operators.coreos.com,
           pods, configmaps, services, namespaces, jobs.batch]
