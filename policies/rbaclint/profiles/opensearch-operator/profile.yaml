version: 1
profiles:
  opensearch-operator:
    title: OpenSearch Operator
    source: "opensearch-project/opensearch-k8s-operator: opensearch-operator"
    method: read
    releases: [2.6.0, 2.8.0]
    images: [opensearch-operator]
    daemon: [manager]
    before: 3.0.0-alpha
    settings:
      scope: {flags: [watch-namespace], fallback: $cluster, narrow: "pass --watch-namespace=%s"}
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: a867c7dc.opensearch.opster.io, when: {elect: true}}
    watches:
      - resources:
          [opensearchclusters.opensearch.opster.io, pods, secrets, configmaps, services, deployments.apps,
           statefulsets.apps]
