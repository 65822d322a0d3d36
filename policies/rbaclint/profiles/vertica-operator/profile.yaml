version: 1
profiles:
  vertica-operator:
    title: VerticaDB operator
    source: "vertica/vertica-kubernetes: cmd/operator/main.go, pkg/opcfg"
    method: read
    releases: [2.2.0, 25.4.0]
    images: [verticadb-operator]
    daemon: [manager]
    settings:
      controllers: {env: [CONTROLLERS_ENABLED], switch: true, fallback: "true"}
      reach: {env: [CONTROLLERS_SCOPE]}
    watches:
      - {resources: &kinds [verticadbs.vertica.com], when: {controllers: true, reach: cluster}, level: likely}
      - {resources: *kinds, scope: $anywhere, when: {controllers: true}, unless: {reach: cluster}, level: likely}
