# METADATA
# description: The needs that profiles declare.
package rbaclint.sources.profiled

import data.rbaclint.components
import data.rbaclint.need

needs contains found if {
	some match in _applicable("needs")
	namespaces := components.values(match.container, match.name, object.get(match.entry, "scope", "$own"))
	some naming in _namings(match)
	some found in need.of(match.container, object.union_n([_common(match), naming, {"namespaces": namespaces}]))
}

needs contains found if {
	some match in _applicable("election")
	some namespace in components.values(match.container, match.name, object.get(match.entry, "scope", "$own"))
	some naming in _namings(match)
	spec := object.union_n([{"resources": [need.leases]}, _common(match), naming, {"namespace": namespace}])
	some found in need.lock(match.container, spec)
}

unchecked contains need.unchecked(match.container.owner, read.path, what, "its namespace is set at run time") if {
	some field in ["needs", "election"]
	some match in _applicable(field)
	not components.values(match.container, match.name, match.entry.scope)
	read := components.setting(match.container, match.name, components.setting_key(match.name, match.entry.scope))
	what := sprintf("part of what %s needs", [components.known[match.name].title])
}

_applicable(field) := [object.union(match, {"entry": entry}) |
	some match in components.matches
	some entry in components.known[match.name][field]
	components.applies(match.container, match.name, entry)
]

_namings(match) := [{}] if {
	not match.entry.name
} else := [{"name": name} | some name in names] if {
	match.entry.name != "$any"
	names := components.values(match.container, match.name, match.entry.name)
	names != []
} else := [{"any_name": true}]

_common(match) := object.union_n([
	object.filter(match.entry, {"verbs", "resources", "also"}),
	{"level": components.level(match.container, match.name, match.entry), "evidence": evidence},
	{"path": paths[0] | paths := _given_paths(match)},
	{"narrow": narrow | narrow := _narrowing(match)},
]) if {
	why := object.get(match.entry, "why", "leader election")
	evidence := sprintf("%s (%s)", [why, components.title(match.container, match.name)])
}

# A finding points at the setting that brings the need about, where the manifest has one.
_given_paths(match) := [read.path |
	some key in array.concat(
		[key | some key, _ in match.entry.when],
		[components.setting_key(match.name, match.entry[field]) | some field in ["name", "scope"]],
	)
	read := components.setting(match.container, match.name, key)
	read.given
]

_narrowing(match) := components.setting(match.container, match.name, key).narrow if {
	key := components.setting_key(match.name, match.entry.scope)
} else := components.known[match.name].settings[key].narrow if {
	key := components.setting_key(match.name, match.entry.scope)
	components.applies(match.container, match.name, components.known[match.name].settings[key])
}
