package rbaclint.authorizer.change

import data.rbaclint.authorizer.change.rights
import data.rbaclint.util.index

# What made the difference: a `rule`, a `binding`, or the `account` that a workload runs as. `place` is on the side that
# holds the permission, except for an account, which is always the new one.
_cause(side, pair, grant, permission) := {"cause": "account", "place": min(_moves[pair])} if {
	pair.before != pair.after
	[_opposite[side], grant.held.key, grant.held.namespace, grant.held.role] in _roles_held
} else := {"cause": "rule", "place": _entry(side, pair, grant, permission)} if {
	_rule_changed(_opposite[side], pair[_opposite[side]], grant.held, permission)
} else := {"cause": "binding", "place": object.union(grant.held.binding, {"path": ["roleRef", "name"]})} if {
	_binding_kept(_opposite[side], pair[_opposite[side]], grant.held)
} else := {"cause": "binding", "place": grant.held.binding}

_rule_changed(other, key, held, _) if [other, key, held.namespace, held.role] in _roles_held

# The role is on one side only: it was added, removed or renamed.
_rule_changed(other, key, held, permission) if {
	not held.role in _sides[other].defined
	not held.role in rights.builtin_roles
	_only_role_changed(other, key, held, permission)
}

_only_role_changed(other, key, held, _) if _binding_kept(other, key, held)

_only_role_changed(other, key, _, permission) if _has_target(other, key, permission)

_has_target(side, key, permission) if _rules_by_target[[side, key, permission.namespace, _own_target(permission)]]

_binding_kept(side, key, held) if [side, key, held.binding.namespace, held.binding.name] in _bindings_held

_roles_held := {[side, held.key, held.namespace, held.role] | some [side, held] in _all_held}

_bindings_held := {[side, held.key, held.binding.namespace, held.binding.name] | some [side, held] in _all_held} | {[
	side, bound.key, bound.binding.namespace, bound.binding.name,
] |
	some side, summary in _sides
	some bound in summary.unknown
}

_all_held := [[side, held] |
	some side, summary in _sides
	some all_held in summary.held
	some held in all_held
]

# The verb's line where the other side has the resource too, else the resource's.
_entry(side, pair, grant, permission) := _item(grant, "verbs", permission.verb) if {
	not permission.path
	_has_target(_opposite[side], pair[_opposite[side]], permission)
} else := _item(grant, "nonResourceURLs", permission.path) if {
	permission.path
} else := _item(grant, "resources", permission.resource)

_item(grant, field, value) := object.union(grant.role, {"path": array.concat(grant.role.path, [field, position])}) if {
	position := _positions(grant.rule[field])[value]
}

_positions(items) := {item: min(positions) | some item, positions in index.of({[item, at] | some at, item in items})}
