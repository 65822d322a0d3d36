# METADATA
# description: |
#   The needs that profiles declare, in three lists of entries:
#
#   - `needs`, each with `verbs`, `resources`, and `why`, which completes "lacks permission for ...";
#   - `watches`, its informers: `list` and `watch` on `resources`, by default in `$scope` or else the whole cluster;
#   - `election`, its locks: a Lease, unless `resources` says otherwise. This replaces the general election flags.
#
#   An entry may also have `level`, `also`, the conditions of `components.applies`, and:
#
#   - `scope` (default `$own`) and `name`, as literals or `components.values` references. `$any` is an unknown name;
#   - `object`, in place of both, a setting whose values are NAMESPACE/NAME;
#   - `long_standing`, where `since` is so old that a floating tag proves the need;
#   - `only`, a setting that lists which of the `resources` are in use.
package rbaclint.sources.profiled

import data.rbaclint.need
import data.rbaclint.needs.components

needs contains found if {
	some field in ["needs", "watches"]
	some match in _applicable(field)
	some place in _places(match)
	some found in need.of(match.container, object.union(_common(match), place))
}

needs contains found if {
	some match in _applicable("election")
	some namespace in components.values(match.container, match.name, object.get(match.entry, "scope", "$own"))
	some naming in _namings(match)
	spec := object.union_n([{"resources": [need.leases]}, _common(match), naming, {"namespace": namespace}])
	some found in need.lock(match.container, spec)
}

unchecked contains need.unchecked(match.container.owner, read.path, what, "its namespace is set at run time") if {
	some field in ["needs", "watches", "election"]
	some match in _applicable(field)
	not components.values(match.container, match.name, match.entry.scope)
	read := components.setting(match.container, match.name, components.setting_key(match.name, match.entry.scope))
	what := sprintf("part of what %s needs", [components.profile(match.name).title])
}

unchecked contains need.unchecked(match.container.owner, read.path, what, "its kinds are set at run time") if {
	some match in _applicable("watches")
	read := components.setting(match.container, match.name, match.entry.only)
	not read.known
	what := sprintf("part of what %s needs", [components.profile(match.name).title])
}

unchecked contains need.unchecked(match.container.owner, hidden.path, what, hidden.why) if {
	some match in components.recognised
	hidden := components.hidden(match.container, match.name)
	what := sprintf("the needs of %s", [components.profile(match.name).title])
}

unchecked contains need.unchecked(match.container.owner, match.container.path, what, why) if {
	some match in components.matches
	components.profile(match.name).config
	some pattern in components.missing_includes(match.container, match.name)
	what := sprintf("part of what %s needs", [components.profile(match.name).title])
	why := sprintf("its configuration includes %s, which is not in the input", [pattern])
}

_applicable(field) := [object.union(match, {"entry": object.union(_defaults(field, match.name), entry)}) |
	some match in components.matches
	some entry in components.profile(match.name)[field]
	components.applies(match.container, match.name, entry)
]

_defaults(field, name) := {"verbs": ["list", "watch"], "why": "its informers", "scope": _watched_scope(name)} if {
	field == "watches"
} else := {}

_watched_scope(name) := "$scope" if components.profile(name).settings.scope

else := "$cluster"

_places(match) := [{"namespaces": [namespace], "name": name} |
	some value in components.values(match.container, match.name, match.entry.object)
	[namespace, name] := split(value, "/")
] if {
	match.entry.object
} else := [object.union(naming, {"namespaces": namespaces}) |
	namespaces := components.values(match.container, match.name, object.get(match.entry, "scope", "$own"))
	some naming in _namings(match)
]

_namings(match) := [{}] if {
	not match.entry.name
} else := [{"name": name} | some name in names] if {
	match.entry.name != "$any"
	names := components.values(match.container, match.name, match.entry.name)
	names != []
} else := [{"any_name": true}]

_common(match) := object.union_n([
	object.filter(match.entry, {"verbs", "resources", "also", "from", "reached_from", "condition", "probe", "escalation"}),
	{"resources": _in_use(match) | match.entry.only},
	{"level": components.level(match.container, match.name, match.entry), "evidence": evidence},
	{"anywhere": true | match.entry.scope == "$anywhere"},
	{"path": paths[0] | paths := _given_paths(match)},
	{"narrow": narrow | narrow := _narrowing(match)},
]) if {
	why := object.get(match.entry, "why", "leader election")
	evidence := sprintf("%s (%s)", [why, components.title(match.container, match.name)])
}

_in_use(match) := [resource |
	listed := components.setting(match.container, match.name, match.entry.only).values
	some resource in match.entry.resources
	split(resource, ".")[0] in listed
]

# A finding points at the setting that brings the need about, where the manifest has one.
_given_paths(match) := [read.path |
	some keys in [
		[match.entry.only | match.entry.only],
		[key | some key, _ in match.entry.when],
		[components.setting_key(match.name, match.entry[field]) | some field in ["name", "scope"]],
	]
	some key in keys
	read := components.setting(match.container, match.name, key)
	read.given
]

_narrowing(match) := components.setting(match.container, match.name, key).narrow if {
	key := components.setting_key(match.name, match.entry.scope)
} else := components.profile(match.name).settings[key].narrow if {
	key := components.setting_key(match.name, match.entry.scope)
	components.applies(match.container, match.name, components.profile(match.name).settings[key])
}
