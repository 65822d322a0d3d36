# METADATA
# description: KEDA reads the pod template of whatever a ScaledObject scales, besides its scale.
# custom:
#   cli_only: It joins a ScaledObject to the workload that runs KEDA.
package rbaclint.sources.components.keda

import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.needs.components

needs contains found if {
	some container in components.running("keda")
	some scaled in _scaled_objects
	{"", scaled.namespace} & {namespace | some namespace in components.values(container, "keda", "$scope")} != set()
	target := scaled.object.spec.scaleTargetRef
	[group, _] := split(target.apiVersion, "/")
	group != "apps"
	some resource, described in catalog.resources(group)
	described.kind == target.kind
	not contains(resource, "/")
	some found in need.of(container, {
		"verbs": ["get"],
		"resources": [catalog.spell(group, resource)],
		"namespaces": [scaled.namespace],
		"name": target.name,
		"level": "likely",
		"evidence": sprintf("reading what ScaledObject %s scales (%s)", [scaled.name, components.title(container, "keda")]),
	})
}

_scaled_objects := [doc | some doc in host.install.custom; doc.group == "keda.sh"; doc.kind == "ScaledObject"]
