# METADATA
# description: The needs of the few components that a profile file cannot describe by itself.
package rbaclint.sources.components

import data.rbaclint.sources.components["argo-workflows"] as argo_workflows
import data.rbaclint.sources.components["opentelemetry-collector"] as collector
import data.rbaclint.sources.components.prometheus
import data.rbaclint.sources.components.spark

needs := union({argo_workflows.needs, collector.needs, prometheus.needs, spark.needs})

unchecked := union({collector.unchecked, prometheus.unchecked, spark.unchecked})
