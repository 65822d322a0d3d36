# METADATA
# description: Puts the installer's denied calls into findings.
package rbaclint.installer.words

import data.rbaclint.catalog
import data.rbaclint.diagnose.describe
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.installer
import data.rbaclint.installer.objects
import data.rbaclint.installer.refusals
import data.rbaclint.installer.repair
import data.rbaclint.installer.rights
import data.rbaclint.installer.steps
import data.rbaclint.subjects
import data.rbaclint.util.index
import data.rbaclint.util.text

# METADATA
# description: The denied calls on each object, by id. There are none for an account of which nothing is known.
denied_by_object := index.of({[call.id, call] | judged; some call in refusals.denied})

# METADATA
# description: Whether refusals are told. A Flux account whose rights the input lacks gets a note in their place.
# scope: document
judged if not installer.uses_flux

judged if rights.bound_before

judged if {
	host.complete
	not installer.unknown
}

# METADATA
# description: The calls that the first install makes, and of those only the proven ones if there are any.
stopping(calls) := proven if {
	proven := {call | some call in calls; call.phase == "install"; not call.doubt}
	proven != set()
} else := {call | some call in calls; call.phase == "install"}

# METADATA
# description: A finding on an object of the install, or on one that Helm adds.
on(chain, id, path, details) := finding.on(chain, objects.sent[id], path, details) if {
	is_number(id)
} else := finding.outside(chain, thing, installer.settings.source, details) if {
	thing := object.filter(objects.find(id), {"kind", "namespace", "name"})
}

# METADATA
# description: How messages name an object.
label(id) := "Helm's release Secrets" if id == "release"

else := document.label(object.union(object.filter(objects.find(id), {"kind"}), objects.target(id)))

# METADATA
# description: A request as findings show it. A URL has no namespace.
shown(request) := object.union(object.remove(request, {"any_name", "blank_name"}), {"namespace": "" | request.path})

# METADATA
# description: The words that a baseline knows some requests by.
about(requests) := {trim_space(concat(" ", [request.verb, describe.target(request), request.namespace])) |
	some request in requests
}

# METADATA
# description: The details of a finding for the `told` calls. Its remedy and its repair cover all the `lacking` ones.
details(told, lacking) := object.union(repair.for_calls({call.id | some call in lacking}), {
	"cause": concat("; ", array.concat(
		[_needs(told)],
		array.concat(sort({_reason(call) | some call in told}), sort({call.doubt | some call in told})),
	)),
	"remedy": _remedy({call.request | some call in lacking}),
	"denied": sort({shown(call.request) | some call in told}),
	"about": about({call.request | some call in told}),
	"related": sort({document.at(doc, []) | some call in told; some doc in _bound_in(call.request.namespace)}),
})

_needs(calls) := sprintf("%s needs %s", [installer.tool, concat(", ", [sprintf("%s (%s)", [text.joined(verbs), why]) |
	some why, verbs in index.of({[call.why, _asked(call)] | some call in calls})
])])

_asked(call) := call.request.verb if call.request.resource == objects.target(call.id).resource

else := sprintf("%s on %s", [call.request.verb, describe.target(call.request)])

_reason(call) := "the install itself grants it, but only later" if {
	some period in rights.periods(call.request)
	period.from >= call.time
} else := "by then, the binding or role that granted it is changed or deleted" if {
	rights.periods(call.request) != set()
} else := _name_reason(call.request) if {
	rights.allows(object.union(call.request, {"any_name": true}), call.time)
} else := sprintf("%s is cluster-scoped, and a RoleBinding applies only in its namespace", [target]) if {
	catalog.cluster_scoped(call.request.group, call.request.resource)
	rights.allows(object.union(call.request, {"namespace": objects.release_namespace}), call.time)
	target := describe.target(call.request)
} else := holdings(call.request.namespace)

_name_reason(request) := "the account's rule has resourceNames, and this request names no object" if request.name == ""

else := "the account's rule has resourceNames, which leave this object out"

# METADATA
# description: Says which of the installer's bindings apply in a namespace, none of which is enough.
holdings(namespace) := sprintf("%s %s not grant it", [text.listed(labels), text.plural(labels, "does", "do")]) if {
	labels := {sprintf("%s through %s", [repair.role_label(doc), document.label(doc)]) | some doc in _bound_in(namespace)}
	labels != set()
} else := sprintf("no binding gives the account rights %s", [describe.scope(namespace)])

# A few are enough to show where to look.
_bound_in(namespace) := array.slice(
	array.concat(_own_bindings(namespace), [doc |
		namespace != ""
		some doc in _own_bindings("")
	]),
	0, 3,
)

_own_bindings(namespace) := array.slice(
	[bound.doc |
		some bound in rights.bindings[namespace]
		bound.period.from == steps.start
		rights.names_any(bound.doc, subjects.own_keys(installer.user))
	],
	0, 3,
)

_remedy(requests) := sprintf("grant the account %s; rbaclint fix prints the role", [describe.requests(requests)])
