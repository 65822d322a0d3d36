version: 1
profiles:
  solr-operator:
    title: Solr Operator
    source: "apache/solr-operator: main.go, controllers"
    method: read
    releases: [0.9.1]
    images: [solr-operator]
    daemon: [solr-operator]
    settings:
      scope: {flags: [watch-namespaces], fallback: $cluster, narrow: "pass --watch-namespaces=%s"}
    watches:
      - resources:
          [solrclouds.solr.apache.org, solrbackups.solr.apache.org, solrprometheusexporters.solr.apache.org, configmaps,
           secrets, services, statefulsets.apps, deployments.apps, ingresses.networking.k8s.io, poddisruptionbudgets.policy]
