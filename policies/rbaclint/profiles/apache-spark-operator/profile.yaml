version: 1
profiles:
  # A properties file lists the namespaces that it watches.
  apache-spark-operator:
    title: Apache Spark operator
    source: "apache/spark-kubernetes-operator: spark-operator/src/main"
    method: read
    releases: [0.1.0, 1.0.0]
    images: [apache/spark-kubernetes-operator]
    watches:
      - {resources: [sparkapplications.spark.apache.org, sparkclusters.spark.apache.org, pods], scope: $anywhere}
