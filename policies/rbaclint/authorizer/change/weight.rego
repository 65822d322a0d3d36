package rbaclint.authorizer.change

import data.rbaclint.authorizer
import data.rbaclint.authorizer.change.risk
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.index
import data.rbaclint.util.text

# Why a change matters: the risks of a gain and whether it is needed, or the needs that a loss leaves unmet.
_weight("after", key, permission) := {
	"risks": risk.of(object.union(permission, _subject(key))),
	"needed": _needed(key, permission),
}

_weight("before", key, permission) := {"needs": {position |
	some position in _needs_by_target[[key, permission.namespace, _own_target(permission)]]
	authorizer.permits(_as_rule(permission), host.facts.needs[position])
}}

_as_rule(permission) := {"verbs": [permission.verb], "nonResourceURLs": [permission.path]} if {
	permission.path
} else := {
	"verbs": [permission.verb],
	"apiGroups": [permission.group],
	"resources": [permission.resource],
	"resourceNames": [permission.name | is_string(permission.name)],
}

_needs_by_target := index.of(_needs_by_target_rows)

_needs_by_target_rows contains [[key, namespace, target], position] if {
	some position, request in host.facts.needs
	some key in subjects.keys(request.subject)
	some namespace in {"", request.namespace}
	some target in _targets(_own_target(request))
}

# A need with no name is for every name, and one with no namespace is for all of them.
_needed(key, permission) if {
	startswith(key, "User:")
	some name in {"", text.or_empty(permission.name)}
	some namespace in {"", permission.namespace}
	object.union(permission, {"subject": trim_prefix(key, "User:"), "name": name, "namespace": namespace}) in _needs
} else := false

_needs := {request | some request in host.facts.needs}
