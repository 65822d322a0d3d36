# METADATA
# description: The needs of the few components that a profile file cannot describe by itself.
package rbaclint.sources.components

import data.rbaclint.sources.components["argo-workflows"] as argo_workflows
import data.rbaclint.sources.components.keda
import data.rbaclint.sources.components["kube-webhook-certgen"] as certgen
import data.rbaclint.sources.components.monitors
import data.rbaclint.sources.components["opentelemetry-collector"] as collector
import data.rbaclint.sources.components.prometheus
import data.rbaclint.sources.components.spark

needs := union({argo_workflows.needs, certgen.needs, collector.needs, prometheus.needs, spark.needs, _joined_needs})

unchecked := union({collector.unchecked, prometheus.unchecked, spark.unchecked, _joined_unchecked})

# Gatekeeper's templates leave out the sources that join custom resources, and there they are undefined.
_joined_needs := {found | some found in keda.needs} | {found | some found in monitors.needs}

_joined_unchecked := {found | some found in monitors.unchecked}
