# METADATA
# description: |
#   The nearest miss of a denied request is the grant that almost allowed it, and the one thing that is off. A miss
#   has that `kind`, a `key` that misses of one cause share, the places of the `role`, `binding` or `other` object
#   involved, and `doubt` where the input cannot prove the denial.
package rbaclint.diagnose.misses

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.util.index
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
	miss := _elsewhere(request)
} else := miss if {
	miss := _misnamed_role(request, {"kind"})[0]
} else := miss if {
	miss := _off_by_one(request)
} else := miss if {
	miss := _other_account(request)[0]
} else := miss if {
	miss := _unused_subject(request)[0]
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
	"editable": _judged(grant.role),
}

_judged(doc) if host.judged_by_id[doc.id]

else := false

# The request is denied, so any grant that permits it is in another scope. All scopes share one search.
_elsewhere(request) := object.union(miss, _dead_cluster_binding(request.subject)) if {
	grant := _permitting(object.remove(request, {"namespace"}))[0]
	miss := _grant_miss(_scope_kind(request.namespace), request.namespace, grant)
}

_permitting(request) := [grant | some grant in authorizer.candidates(request); authorizer.permits(grant.rule, request)]

_scope_kind(namespace) := "scope" if namespace == ""

else := "namespace"

_dead_cluster_binding(subject) := {"dead": document.at(dead[0], ["roleRef"]) |
	dead := [binding | some binding in _unresolved(subject); binding.namespace == ""]
}

_off_by_one(request) := miss if {
	miss := [_grant_miss(kind, grant.role.id, grant) |
		some kind in ["name", "verb", "group"]
		some grant in authorizer.in_scope(request)
		not grant.binding.builtin
		_off_by(kind, grant.rule, request)
	][0]
} else := object.union(_grant_miss("resource", grant.role.id, grant), {"near": _resembling(grant.rule, request)}) if {
	grant := [grant |
		some grant in authorizer.reaching(_grants_in_group(request.subject, request.group), request.namespace)
		authorizer.matches_verb(grant.rule, request)
		_resembling(grant.rule, request) != set()
	][0]
}

_grants_in_group(subject, group) := [grant |
	held := authorizer.grants(subject)
	by_group := object.filter(_grants_by_group(subject), _spellings_of_group(group))
	some position in union({positions | some positions in by_group})
	grant := held[position]
]

_spellings_of_group(group) := {group, "*"} | {null | group == ""}

_grants_by_group(subject) := index.of({[group, position] |
	some position, grant in authorizer.grants(subject)
	not grant.binding.builtin
	some group in grant.rule.apiGroups
})

_off_by("name", rule, request) if authorizer.permits(rule, object.union(request, {"any_name": true}))

_off_by("verb", rule, request) if authorizer.permits(object.union(rule, {"verbs": ["*"]}), request)

_off_by("group", rule, request) if {
	authorizer.permits(object.union(rule, {"apiGroups": ["*"]}), request)
	not "*" in rule.resources
}

# The positions in a rule's resources of what could be mistaken for the request's.
_resembling(rule, request) := _resembling_entries(rule.resources, request.group, request.resource)

_resembling_entries(entries, group, resource) := {position |
	some position, written in entries
	_resembles(written, group, resource)
}

_resembles(written, _, resource) if text.typo(written, resource)

_resembles(written, _, resource) if {
	contains(resource, "/")
	trim_suffix(written, "/*") == catalog.parent(resource)
}

_resembles(written, group, resource) if {
	not catalog.entry(group, written)
	resource in (catalog.called(group, lower(written)) | _plurals(lower(written)))
}

_plurals(word) := {concat("", [word, "s"]), concat("", [word, "es"]), concat("", [trim_suffix(word, "y"), "ies"])}

_nothing_near(request) := {"kind": "unknown-role", "key": ["unknown-role"], "binding": place, "name": name} if {
	binding := [binding | some binding in _unresolved(request.subject); _reaches(binding, request)][0]
	place := document.at(binding, ["roleRef"])
	name := sprintf("%s %q", [binding.object.roleRef.kind, binding.object.roleRef.name])
} else := {"kind": "unbound", "key": ["unbound"]} if {
	authorizer.own_bindings(request.subject) == []
} else := object.union({"kind": "no-grant", "key": ["no-grant"]}, {"role": document.at(role, ["rules"]) |
	position := min(_editable_by_scope(request.subject)[request.namespace])
	role := roles.of(authorizer.own_bindings(request.subject)[position])
})

# The positions of a user's bindings whose role could take one more rule.
_editable_by_scope(subject) := index.of({[binding.namespace, position] |
	some position, binding in authorizer.own_bindings(subject)
	role := roles.of(binding)
	not role.builtin
	not roles.aggregated(role)
})

_to_aggregated_roles(subject) := [binding |
	some binding in authorizer.bindings(subject)
	roles.aggregated(roles.of(binding))
]

_unresolved(subject) := [binding | some binding in authorizer.bindings(subject); not roles.of(binding)]
