# METADATA
# description: What only Go source can add to a need, which is the kubebuilder marker that it lacks.
# custom:
#   cli_only: only the CLI reads Go source
package rbaclint.needs.traced

import data.rbaclint.authorizer
import data.rbaclint.host
import data.rbaclint.needs.assigned
import data.rbaclint.util.text

# METADATA
# description: What to add to the remedy of a set of gaps.
remedies(group) := array.concat(
	[sprintf(", or grant %s on %s", [other.verb, other.resource]) |
		some other in {object.filter(gap.need.instead[1], {"verb", "resource"}) | some gap in group}
	],
	[sprintf("; no marker covers it, so add %s", [markers(requests)]) |
		requests := {gap.need.request | some gap in group; lacks_marker(gap.need)}
		requests != set()
	],
)

# METADATA
# description: Whether a need comes from source that has markers, of which none covers it.
lacks_marker(need) if {
	need.reached_from
	not _is_scaffolded(need)
	rules := _markers_by_id[need.id]
	not _is_covered(rules, need)
}

_markers_by_id := {id: [rule | some pair in _marked; pair.container.owner.id == id; some rule in _markers_of(pair)] |
	some id in {pair.container.owner.id | some pair in _marked}
}

_marked := [pair | some pair in assigned.pairs; _markers_of(pair)]

_markers_of(pair) := host.facts.profiles[pair.name].markers

_is_covered(rules, need) if {
	some request in array.concat([need.request], object.get(need, "instead", []))
	some rule in rules
	authorizer.permits(rule, object.union(request, {"any_name": true}))
}

# kubebuilder writes the roles for leader election and for secure metrics without markers.
_is_scaffolded(need) if need.purpose == "election"

_is_scaffolded(need) if regex.match(`(?i)leader|election`, need.evidence)

_is_scaffolded(need) if need.request.resource in {"tokenreviews", "subjectaccessreviews"}

# METADATA
# description: The markers that cover some requests, one for each resource.
markers(requests) := text.joined({_marker(target, verbs) |
	some target in {_target(request) | some request in requests}
	verbs := {request.verb | some request in requests; _target(request) == target}
})

_target(request) := concat("", ["urls=", request.path]) if {
	request.path
} else := concat("", [`groups="",resources=`, request.resource]) if {
	request.group == ""
} else := concat("", ["groups=", request.group, ",resources=", request.resource])

_marker(target, verbs) := sprintf("// +kubebuilder:rbac:%s,verbs=%s", [target, concat(";", verbs)])
