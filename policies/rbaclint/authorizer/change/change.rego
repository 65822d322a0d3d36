# METADATA
# description: |
#   What a change newly allows, and no longer allows, for every subject. `facts.before` and `facts.after` are each a
#   `rights.summary`, and `facts.needs` lists requests that are not allowed on one of the sides.
#
#   Rules are taken apart into permissions: one verb on one resource and name, or on one URL, in one scope. Any part may
#   be a wildcard. There is no end to the verbs, groups, resources and names that a request can carry, so narrow rules
#   never add up to a wildcard: a side allows all of a permission only if one of its rules does. The answer is exact.
package rbaclint.authorizer.change

import data.rbaclint.authorizer
import data.rbaclint.authorizer.change.rights
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.index
import data.rbaclint.util.text

_sides := {"before": host.facts.before, "after": host.facts.after}

_opposite := {"before": "after", "after": "before"}

_direction := {"before": "lost", "after": "gained"}

# METADATA
# description: |
#   Each permission that is `lost` or `gained`, once for every grant that holds it. A gain has its `risks`, and is
#   `needed` if one of the needs covers it. A loss has the positions of the `needs` that it covers.
permissions contains object.union_n([
	permission,
	_subject(pair.after),
	{"change": object.get(_direction, side, ""), "name": text.or_empty(permission.name), "unnamed": permission.name == ""},
	{"role": grant.role, "binding": grant.held.binding, "elsewhere": _elsewhere(side, pair, permission)},
	{"bound": _role_object(grant.held.role)},
	{"previous": _subject(pair.before).subject | pair.before != pair.after},
	_cause(side, pair, grant, permission),
	_weight(side, pair.after, permission),
]) if {
	some [side, pair] in _differing
	some grant in _grants_only_on(side, pair)
	some permission in _permissions(grant.rule, grant.held.namespace)
	not _allows(_opposite[side], pair[_opposite[side]], permission)
}

# METADATA
# description: The bindings to a role outside the input that only one side has. What they grant cannot be compared.
unknown contains object.union(_subject(bound.key), {
	"change": direction,
	"binding": bound.binding,
	"role": bound.role[1],
}) if {
	some side, direction in _direction
	other := _sides[_opposite[side]]
	kept := {_holding(row) | some row in other.unknown} | {_holding(row) | some rows in other.held; some row in rows}
	some bound in _sides[side].unknown
	not _holding(bound) in kept
}

_holding(bound) := [bound.key, bound.namespace, bound.role]

_subject(key) := {"subjectKind": "ServiceAccount", "subject": username} if {
	username := trim_prefix(key, "User:")
	subjects.account(username)
} else := {"subjectKind": substring(key, 0, colon), "subject": substring(key, colon + 1, -1)} if {
	colon := indexof(key, ":")
}

# A subject's own key, and those of the groups that all of it is in.
_keys(key) := subjects.keys(trim_prefix(key, "User:")) if {
	startswith(key, "User:")
} else := {key, "Group:system:serviceaccounts", "Group:system:authenticated"} if {
	startswith(key, "Group:system:serviceaccounts:")
} else := {key, "Group:system:authenticated"} if {
	startswith(key, "Group:")
	key != "Group:system:unauthenticated"
} else := {key}

# Two accounts of one workload may differ in their namespace's group too.
_compared_keys(side, pair) := {pair[side]} | (_keys(pair[side]) - _keys(pair[_opposite[side]]))

_held(side, keys) := {held | some key in keys; some held in _sides[side].held[key]}

_digest(side, held) := [held.namespace, _sides[side].roles[held.role].digest]

_digests(side, keys) := {_digest(side, held) | some held in _held(side, keys)}

# Most subjects hold the same rules on both sides, and their rules are never taken apart.
_differing contains [side, pair] if {
	some [side, pair] in _comparisons
	_digests(side, _compared_keys(side, pair)) - _digests(_opposite[side], {pair[_opposite[side]]}) != set()
}

_grants(side, all_held) := [object.union(entry, {"held": held}) |
	some held in all_held
	some entry in _rules(side, held.role)
]

_rules(side, role) := listed if listed := _sides[side].roles[role].rules

else := rights.rules(role)

_role_object(["", name]) := {"kind": "ClusterRole", "namespace": "", "name": name}

_role_object([namespace, name]) := {"kind": "Role", "namespace": namespace, "name": name} if namespace != ""

_grants_only_on(side, pair) := [grant |
	other := _opposite[side]
	kept := {[grant.held.namespace, grant.rule] | some grant in _grants(other, _held(other, {pair[other]}))}
	some grant in _grants(side, _held(side, _compared_keys(side, pair)))
	not [grant.held.namespace, grant.rule] in kept
]

_permissions(rule, namespace) := {{
	"verb": verb,
	"group": text.or_empty(group),
	"resource": resource,
	"name": name,
	"namespace": scope,
} |
	# regal ignore:pointless-reassignment
	scope := namespace
	some verb in _strings(rule, "verbs")
	some group in rule.apiGroups
	some resource in _strings(rule, "resources")
	some name in _names(rule)
} | {{"verb": verb, "group": "", "resource": "", "name": false, "namespace": "", "path": url} |
	namespace == ""
	some verb in _strings(rule, "verbs")
	some url in _strings(rule, "nonResourceURLs")
}

_strings(rule, field) := {value | some value in rule[field]; is_string(value)}

# `false` stands for any name. No resourceNames hold it, so only a rule without them permits it.
_names(rule) := {text.or_empty(name) | some name in rule.resourceNames} if authorizer.name_limited(rule)

else := {false}

_allows(side, key, permission) if {
	some rule in _rules_on(side, key, permission.namespace, _own_target(permission))
	authorizer.permits(rule, permission)
}

# OPA remembers a function's value, so this is worked out once for all the verbs and names of a resource.
_rules_on(side, key, namespace, own_target) := {rule |
	some [holder, scope] in _scopes(side, key, namespace)
	some target in _targets(own_target)
	some rule in _rules_by_target[[side, holder, scope, target]]
}

_scopes(side, key, namespace) := {[holder, scope] |
	some holder in _keys(key)
	some scope in {"", namespace}
	[side, holder, scope] in _scopes_held
}

_scopes_held := {[side, held.key, held.namespace] | some [side, held] in _all_held}

# A target is a group and a resource. URLs have neither.
_own_target(permission) := [] if permission.path

else := [permission.group, permission.resource]

# The targets of a rule that cover one.
_targets([]) := {[]}

_targets([own_group, own_resource]) := {[group, resource] |
	some group in {"*", own_group}
	some resource in {"*", own_resource, regex.replace(own_resource, `^[^/]*/`, "*/")}
}

_rules_by_target := index.of(_rules_by_target_rows)

_rules_by_target_rows contains [[side, key, grant.held.namespace, target], rule] if {
	some [side, key] in _consulted
	some grant in _grants(side, _held(side, {key}))
	some [target, rule] in _split(grant.rule)
}

_consulted contains [object.get(_opposite, side, ""), key] if {
	some [side, pair] in _differing
	some key in _keys(pair[_opposite[side]])
}

_split(rule) := array.concat(
	[[[group, resource], object.union(rest, {"apiGroups": [group], "resources": [resource]})] |
		rest := object.filter(rule, {"verbs", "resourceNames"})
		some written in rule.apiGroups
		group := text.or_empty(written)
		some resource in rule.resources
	],
	[[[], rule] | rule.nonResourceURLs],
)

# The namespaces in which the other side allows a cluster-wide permission, so that only its scope has changed.
_elsewhere(side, pair, permission) := {namespace |
	permission.namespace == ""
	not permission.path
	other := _opposite[side]
	some target in _targets(_own_target(permission))
	some [namespace, rule] in _rules_in_namespaces[[other, pair[other], target]]
	authorizer.permits(rule, permission)
}

_rules_in_namespaces := index.of(_rules_in_namespaces_rows)

_rules_in_namespaces_rows contains [[side, key, target], [namespace, rule]] if {
	some [[side, key, namespace, target], rule] in _rules_by_target_rows
	namespace != ""
}
