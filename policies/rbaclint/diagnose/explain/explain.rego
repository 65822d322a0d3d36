# METADATA
# description: Puts nearest misses into words.
package rbaclint.diagnose.explain

import data.rbaclint.catalog
import data.rbaclint.diagnose.describe
import data.rbaclint.diagnose.explain.edits
import data.rbaclint.diagnose.explain.homes
import data.rbaclint.diagnose.explain.values
import data.rbaclint.document
import data.rbaclint.subjects
import data.rbaclint.util.index
import data.rbaclint.util.text

# METADATA
# description: |
#   The `cause`, `remedy`, `related` places and `edits` for misses that share a key, each given with its `request`.
#   `narrow` says how to keep the workload to one namespace, with `%s` for it, or is empty. `other_fix` says that a
#   new grant would only hide the fault, or that the input does not prove one.
misses(group, narrow) := {
	"cause": concat("; ", array.concat([cause | some cause in values.causes(group)], array.concat(
		[_worded(group).cause],
		sort({miss.doubt | some miss in group}),
	))),
	"remedy": _remedy(group, rest, _narrowing(group, narrow)),
	"related": sort({miss[field] | some miss in group; some field in ["role", "binding", "other", "dead"]}),
	"edits": [edit | some edit in edits.of(rest)],
	"narrowing": concat("", _narrowing(group, narrow)),
	"other_fix": [miss | some miss in group; _other_fix(miss)] != [],
} if {
	rest := group - {miss | some miss in group; values.granting(miss.request)}
}

# A chart value comes first, and a rule that the chart already has is not advised again. `rest` is what no value grants.
_remedy(group, rest, narrowing) := concat(", or ", array.concat(narrowing, [_worded(group).remedy])) if {
	rest == group
} else := concat(", or ", array.concat([concat(", and ", steps)], narrowing)) if {
	steps := array.concat([values.remedy(group)], [_worded(rest).remedy | rest != set()])
}

_other_fix(miss) if miss.doubt

_other_fix(miss) if miss.kind in {"refused", "overwritten", "aggregation", "role", "subject", "account", "unknown-role"}

# Rego drops what is undefined without a word, and a denial must not be lost because it has no cause.
_worded(group) := words if words := _words(min(group).kind, min(group), group)

else := _words("no-grant", min(group), {object.union(miss, {"kind": "unbound"}) | some miss in group})

# METADATA
# description: How to grant some requests afresh.
grant(requests) := _new_grant({{"kind": "unbound", "request": request} | some request in requests})

# Narrowing helps only where it fixes every denial, and leaves one namespace to narrow to.
_narrowing(group, narrow) := [replace(narrow, "%s", min(namespaces))] if {
	narrow != ""
	namespaces := {miss.binding.namespace | some miss in group}
	count(namespaces) == 1
	every miss in group {
		miss.kind in {"scope", "namespace"}
		not catalog.cluster_scoped(miss.request.group, miss.request.resource)
	}
} else := []

_requests(group) := {miss.request | some miss in group}

_labels(group, field) := text.listed({document.label(miss[field]) | some miss in group})

_who(miss) := subjects.label(miss.request.subject)

_needed(group) := describe.permissions(_requests(group))

_new_grant(group) := _first_few(", and ", [_grant_in(namespace, there) |
	some namespace, there in index.of({[miss.request.namespace, miss] | some miss in group})
])

_first_few(separator, clauses) := concat(separator, clauses) if {
	count(clauses) <= 4
} else := sprintf("%s (+%d)", [concat(separator, array.slice(clauses, 0, 4)), count(clauses) - 4])

# One clause for each set of requests whose rules list the same `field`, and that ask for the same `part`.
_clauses(group, field, part) := [[key[0], key[1], union(requests)] |
	some key, requests in index.of({[[written, asked], _requests(same)] |
		some same in index.of({[describe.target(miss.request), miss] | some miss in group})
		written := {value | some miss in same; some value in miss.rule[field]; is_string(value)}
		asked := {miss.request[part] | some miss in same}
	})
]

_grant_in(namespace, group) := sprintf("add %s to %s", [_needed(group), document.label(role)]) if {
	role := homes.of(min(group).request.subject, namespace)[0]
} else := sprintf("grant %s through a ClusterRole and a ClusterRoleBinding", [_needed(group)]) if {
	namespace == ""
} else := sprintf("grant %s through a Role and a RoleBinding in %q", [_needed(group), namespace])

_words("scope", _, group) := {
	"cause": concat("; ", array.concat(
		[sprintf("%s, but %s", [_limited_grants(group), _why_cluster_scope(group)])],
		[sprintf("%s refers to a ClusterRole that does not exist", [document.label(dead)]) |
			some dead in {miss.dead | some miss in group}
		],
	)),
	"remedy": _widening(group),
}

_words("namespace", miss, group) := {
	"cause": sprintf("%s, but the request is made in %q", [_limited_grants(group), miss.request.namespace]),
	"remedy": _new_grant(group),
}

_words("name", miss, group) := {
	"cause": sprintf("%s grants %s", [document.label(miss.role), _first_few("; and ", [clause |
		some [names, _, requests] in _clauses(group, "resourceNames", "name")
		clause := sprintf("%s only for resourceNames %s, and %s", [
			describe.targets(requests),
			_quoted(names),
			text.listed({_name_asked(request) | some request in requests}),
		])
	])]),
	"remedy": _name_remedy(group),
}

_words("verb", miss, group) := {
	"cause": sprintf("%s grants %s", [document.label(miss.role), _first_few("; and ", [clause |
		some [granted, asked, requests] in _clauses(group, "verbs", "verb")
		clause := sprintf("%s on %s, but not %s%s", [
			text.listed(granted),
			describe.targets(requests),
			text.joined(asked),
			concat("", {": `delete` does not cover `deletecollection`" | "deletecollection" in asked; "delete" in granted}),
		])
	])]),
	"remedy": _addition(group),
}

_words("group", miss, group) := {
	"cause": sprintf("%s names %s", [document.label(miss.role), _first_few("; and ", [clause |
		some [written, asked, requests] in _clauses(group, "apiGroups", "group")
		clause := sprintf("%s under apiGroups %s, but the request is in the group %s", [
			text.listed({request.resource | some request in requests}),
			_quoted(written),
			_quoted(asked),
		])
	])]),
	"remedy": _addition(group),
}

_words("resource", miss, group) := {
	"cause": sprintf("%s names %s, which does not cover %s", [
		document.label(miss.role),
		text.listed({text.quoted(other.rule.resources[position]) | some other in group; some position in other.near}),
		describe.targets(_requests(group)),
	]),
	"remedy": _addition(group),
}

_words("no-grant", miss, group) := {
	"cause": sprintf("no rule bound to %s covers %s", [_who(miss), describe.targets(_requests(group))]),
	"remedy": _new_grant(group),
}

_words("unbound", miss, group) := {
	"cause": sprintf("no binding in the input names %s", [_who(miss)]),
	"remedy": _new_grant(group),
}

_addition(group) := sprintf("add %s to %s", [_needed(group), document.label(min(group).role)]) if {
	every miss in group {
		homes.can_extend(miss)
		homes.scopes(miss.role.namespace, miss.role.name) == {miss.request.namespace}
	}
} else := _new_grant(group)

_limited_grants(group) := sprintf("%s %s it through %s, which %s", [
	_labels(group, "role"),
	text.plural({miss.role.id | some miss in group}, "grants", "grant"),
	_labels(group, "binding"),
	concat(" ", [
		text.plural({miss.binding.id | some miss in group}, "applies only in", "apply only in"),
		text.plural(namespaces, "namespace", "namespaces"),
		text.listed(namespaces),
	]),
]) if {
	namespaces := {text.quoted(miss.binding.namespace) | some miss in group}
}

_why_cluster_scope(group) := sprintf("%s %s cluster-scoped", [text.listed(kinds), text.plural(kinds, "is", "are")]) if {
	kinds := {describe.target(request) | some request in _requests(group); _beyond_namespaces(request)}
	count(kinds) == count({describe.target(request) | some request in _requests(group)})
} else := "the request is cluster-wide"

_beyond_namespaces(request) if request.path

_beyond_namespaces(request) if catalog.cluster_scoped(request.group, request.resource)

_widening(group) := sprintf("bind %s with a ClusterRoleBinding", [_labels(group, "role")]) if {
	every miss in group {
		miss.role.kind == "ClusterRole"
		homes.own_role(miss.role)
	}
} else := _new_grant(group)

_name_asked(request) := sprintf("the request is for %q", [request.name]) if request.name != ""

else := sprintf("a plain %s names no object", [request.verb])

_name_remedy(group) := sprintf("add %s to resourceNames", [text.listed(names)]) if {
	edits.names_fit(group)
	names := {text.quoted(miss.request.name) | some miss in group}
} else := sprintf("%s, in a rule %s", [_addition(group), _name_limit({miss.request.name | some miss in group})])

_name_limit(names) := "without resourceNames" if "" in names

else := sprintf("with resourceNames %s", [_quoted(names)])

_quoted(words) := text.listed({text.quoted(word) | some word in words})
