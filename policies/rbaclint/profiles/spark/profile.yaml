version: 1
profiles:
  spark:
    title: Apache Spark
    source: "apache/spark: resource-managers/kubernetes/core, with its scheduler backend at 00d4091; the three operators'
      SparkApplication types"
    method: read
    programs: [spark-submit]
    recognised: a SparkApplication of sparkoperator.k8s.io, spark.apache.org or spark.stackable.tech
