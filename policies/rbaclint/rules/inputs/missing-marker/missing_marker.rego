# METADATA
# title: Request that no marker covers
# description: |
#   The Go source given to `--source` has `+kubebuilder:rbac` markers, and makes a request that none of them covers. The
#   install allows it today, but a role that is generated from the markers will not. Where the install denies it too,
#   that finding names the marker instead. It is a note where over three quarters of the program's resources lack a
#   marker, since its roles are then written by hand.
# custom:
#   severity: warning
#   cli_only: only the CLI reads Go source
package rbaclint.rules.inputs["missing-marker"]

import data.rbaclint.diagnose.describe
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.needs
import data.rbaclint.needs.traced
import data.rbaclint.util.index

findings contains finding.on(rego.metadata.chain(), doc, lead.path, object.union(origin, {
	"severity": _severity(doc.id),
	"message": sprintf("%s asks for %s, which no marker covers", [document.label(doc), describe.permissions(requests)]),
	"cause": "the install allows it, but a role that is generated from the markers would not",
	"remedy": concat(" ", ["add", traced.markers(requests)]),
	"about": {concat(" ", [request.verb, describe.target(request)]) | some request in requests},
})) if {
	some group in index.of({[_resource(need), need] | some need in _unmarked; needs.granting(need) != []})
	lead := needs.lead({{"need": need} | some need in group})
	origin := object.filter(lead, {"from", "reached_from"})
	doc := host.judged_by_id[lead.id]
	requests := {object.union(need.request, {"name": ""}) | some need in group}
}

_unmarked := {need | host.facts.profiles; some need in needs.known; traced.lacks_marker(need)}

_resource(need) := [need.id, need.request.group, need.request.resource]

_severity(id) := "note" if {
	asked := {_resource(need) | some need in needs.known; need.id == id; need.reached_from}
	count({_resource(need) | some need in _unmarked; need.id == id}) * 4 > count(asked) * 3
} else := "warning"
