version: 1
profiles:
  namespace-configuration-operator:
    title: Namespace Configuration Operator
    source: "redhat-cop/namespace-configuration-operator: main.go, controllers"
    method: read
    releases: [1.2.2, 1.2.6]
    images: [namespace-configuration-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: b0b2f089.redhat.io, resources: [configmaps], before: 1.2.3, when: {elect: true}, level: likely}
      - {name: b0b2f089.redhat.io, since: 1.2.6, when: {elect: true}, level: likely}
    watches:
      - {resources: [namespaceconfigs.redhatcop.redhat.io, namespaces], level: likely}
