version: 1
profiles:
  solr-operator:
    title: Solr Operator
    source: "apache/solr-operator: main.go, controllers"
    method: read
    releases: [0.7.1, 0.9.1]
    images: [solr-operator]
    daemon: [solr-operator]
    settings:
      scope: {flags: [watch-namespaces], fallback: $cluster, narrow: "pass --watch-namespaces=%s"}
      kept: {flags: [watch-namespaces]}
      elect: {switch: true, flags: [leader-elect], fallback: "true"}
    election:
      - {name: 88488bdc.solr.apache.org, when: {elect: true, kept: false}}
      # The lock is then in one of the namespaces that it watches.
      - {name: 88488bdc.solr.apache.org, scope: $anywhere, when: {elect: true, kept: true}}
    watches:
      - resources:
          [solrclouds.solr.apache.org, solrbackups.solr.apache.org, solrprometheusexporters.solr.apache.org, configmaps,
           secrets, services, statefulsets.apps, deployments.apps, ingresses.networking.k8s.io, poddisruptionbudgets.policy]
