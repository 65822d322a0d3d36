# METADATA
# description: |
#   The nearest miss of a denied request is the grant that almost allowed it, and the one thing that is off. A miss
#   has that `kind`, a `key` that misses of one cause share, the places of the `role`, `binding` or `twin` involved,
#   and `doubt` where the input cannot prove the denial.
package rbaclint.diagnose.misses

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.util.text

# METADATA
# description: The nearest miss of a request that is denied.
nearest(request) := object.union(miss, {"doubt": doubt | doubt := _doubt(request, miss)}) if miss := _nearest(request)

_nearest(request) := miss if {
	miss := _lost(request)[0]
} else := miss if {
	miss := _aggregated_away(request)[0]
} else := miss if {
	miss := _misnamed_role(request, {"namespace", "spelling", "prefix"})[0]
} else := miss if {
	miss := _misnamed_subject(request)[0]
} else := miss if {
	miss := _elsewhere(request)[0]
} else := miss if {
	miss := _misnamed_role(request, {"kind"})[0]
} else := miss if {
	miss := _off_by_one(request)[0]
} else := miss if {
	miss := _other_account(request)[0]
} else := miss if {
	miss := _unbound_role(request)[0]
} else := _nothing_near(request)

_reaches(binding, request) if binding.namespace in {"", request.namespace}

_permitted_by(role, request) if {
	some held in roles.rules(role)
	authorizer.permits(held.rule, request)
}

_grant_miss(kind, key, grant) := {
	"kind": kind,
	"key": [kind, key],
	"role": document.at(grant.role, ["rules", grant.index]),
	"binding": document.at(grant.binding, []),
	"rule": grant.rule,
	"editable": [true | host.judged_by_id[grant.role.id]] != [],
}

_elsewhere(request) := [object.union(_grant_miss(kind, request.namespace, grant), _dead_cluster_binding(request)) |
	kind := {true: "scope", false: "namespace"}[request.namespace == ""]
	some grant in authorizer.grants(request.subject)
	not _reaches(grant.binding, request)
	authorizer.permits(grant.rule, request)
]

_dead_cluster_binding(request) := {"dead": document.at(dead[0], ["roleRef"]) |
	dead := [binding | some binding in _unresolved(request.subject); binding.namespace == ""]
}

_off_by_one(request) := [object.union(_grant_miss(kind, grant.role.id, grant), near) |
	some kind in ["name", "verb", "group", "resource"]
	some grant in _near_grants(request, kind)
	_reaches(grant.binding, request)
	not grant.binding.builtin
	_off_by(kind, grant.rule, request)
	near := {"near": _resembling(grant.rule, request) | kind == "resource"}
]

_near_grants(request, kind) := authorizer.grants(request.subject) if kind == "resource"

else := authorizer.candidates(request)

_off_by("name", rule, request) if authorizer.permits(rule, object.union(request, {"any_name": true}))

_off_by("verb", rule, request) if authorizer.permits(object.union(rule, {"verbs": ["*"]}), request)

_off_by("group", rule, request) if {
	authorizer.permits(object.union(rule, {"apiGroups": ["*"]}), request)
	not "*" in rule.resources
}

_off_by("resource", rule, request) if {
	authorizer.matches_group(rule, request)
	authorizer.matches_verb(rule, request)
	_resembling(rule, request) != set()
}

# The positions in a rule's resources of what could be mistaken for the request's.
_resembling(rule, request) := {position |
	some position, written in rule.resources
	_resembles(written, request)
}

_resembles(written, request) if text.typo(written, request.resource)

_resembles(written, request) if {
	contains(request.resource, "/")
	trim_suffix(written, "/*") == catalog.parent(request.resource)
}

_resembles(written, request) if {
	not catalog.entry(request.group, written)
	request.resource in (catalog.called(request.group, lower(written)) | _plurals(lower(written)))
}

_plurals(word) := {concat("", [word, "s"]), concat("", [word, "es"]), concat("", [trim_suffix(word, "y"), "ies"])}

_nothing_near(request) := {"kind": "unknown-role", "key": ["unknown-role"], "binding": place, "name": name} if {
	binding := [binding | some binding in _unresolved(request.subject); _reaches(binding, request)][0]
	place := document.at(binding, ["roleRef"])
	name := sprintf("%s %q", [binding.object.roleRef.kind, binding.object.roleRef.name])
} else := {"kind": "unbound", "key": ["unbound"]} if {
	authorizer.own_bindings(request.subject) == []
} else := object.union({"kind": "no-grant", "key": ["no-grant"]}, {"role": document.at(homes[0], ["rules"]) |
	homes := [role |
		some binding in authorizer.own_bindings(request.subject)
		binding.namespace == request.namespace
		role := roles.of(binding)
		not role.builtin
		not roles.aggregated(role)
	]
})

_unresolved(subject) := [binding | some binding in authorizer.bindings(subject); not roles.of(binding)]
