version: 1
profiles:
  zalando-postgres-operator:
    title: Zalando Postgres Operator
    source: "zalando/postgres-operator: cmd/main.go, pkg/controller"
    method: read
    releases: [1.12.0, 2.0.1]
    images: [zalando/postgres-operator, acid/postgres-operator]
    daemon: [postgres-operator]
    settings:
      scope: {env: [WATCHED_NAMESPACE], all: "*"}
      object: {env: [POSTGRES_OPERATOR_CONFIGURATION_OBJECT]}
      # With a slash, the name has a namespace of its own.
      map: {env: [CONFIG_MAP_NAME], matching: '^[^/]+$'}
    watches:
      - {resources: [nodes], scope: $cluster}
      - {resources: [postgresqls.acid.zalan.do, pods], when: {scope: true}}
      # Otherwise its configuration has the namespace, which is its own by default.
      - {resources: [postgresqls.acid.zalan.do, pods], scope: $own, when: {scope: false}, level: likely}
    needs:
      - {verbs: [get], resources: [operatorconfigurations.acid.zalan.do], name: $any, when: {object: true}, why: its configuration}
      - {verbs: [get], resources: [configmaps], name: $map, when: {map: true, object: false}, why: its configuration}
