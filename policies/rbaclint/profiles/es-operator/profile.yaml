version: 1
profiles:
  es-operator:
    title: Zalando Elasticsearch operator
    source: "zalando-incubator/es-operator: main.go, operator/elasticsearch.go"
    method: read
    releases: [0.1.3, 0.1.5]
    images: [pandora/es-operator, poirot/es-operator]
    hidden_by: [remote]
    settings:
      remote: {flags: [apiserver]}
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
    watches:
      - {resources: [elasticsearchdatasets.zalando.org], level: likely}
      - {resources: [pods, nodes], since: 0.1.5, level: likely}
