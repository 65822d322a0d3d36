# METADATA
# description: |
#   The needs that profiles declare, in three lists of entries:
#
#   - `needs`, each with `verbs`, `resources`, and `why`, which completes "lacks permission for ...";
#   - `watches`, its informers: `list` and `watch` on `resources`, by default in `$scope` or else the whole cluster;
#   - `election`, its locks: a Lease, unless `resources` says otherwise. This replaces the general election flags.
#
#   An entry may also have `level`, `also`, the conditions of `components.holds`, and:
#
#   - `scope` (default `$own`) and `name`, as literals or `components.values` references. `$any` is an unknown name;
#   - `object`, in place of both, a setting whose values are NAMESPACE/NAME;
#   - `long_standing`, where `since` is so old that a floating tag proves the need;
#   - `only`, a setting that lists which of the `resources` are in use.
package rbaclint.sources.profiled

import data.rbaclint.need
import data.rbaclint.needs.components
import data.rbaclint.util.versions

needs contains found if {
	some match in components.matches
	some entry in array.concat(_entries(match).needs, _entries(match).watches)
	some place in _places(match, entry.where)
	some found in need.of(match.container, object.union_n([entry.spec, _in_use(match, entry), place]))
}

needs contains found if {
	some match in components.matches
	some entry in _entries(match).election
	some place in _places(match, entry.where)
	some namespace in place.namespaces
	spec := object.union_n([{"resources": [need.leases]}, entry.spec, _in_use(match, entry), place])
	some found in need.lock(match.container, object.union(object.remove(spec, {"namespaces"}), {"namespace": namespace}))
}

unchecked contains _in_part(match, read, "its namespace is set at run time") if {
	some match in components.matches
	some key in _entries(match).scope_settings
	read := components.setting(match.container, match.name, key)
	not read.known
}

unchecked contains _in_part(match, read, "its kinds are set at run time") if {
	some match in components.matches
	some entry in _entries(match).watches
	read := components.setting(match.container, match.name, entry.only)
	not read.known
}

unchecked contains need.unchecked(match.container.owner, hidden.path, what, hidden.why) if {
	some match in components.recognised
	hidden := components.hidden(match.container, match.name)
	what := sprintf("the needs of %s", [components.profile(match.name).title])
}

unchecked contains _in_part(match, match.container, why) if {
	some match in components.matches
	components.profile(match.name).config
	some pattern in components.missing_includes(match.container, match.name)
	why := sprintf("its configuration includes %s, which is not in the input", [pattern])
}

_in_part(match, place, why) := need.unchecked(match.container.owner, place.path, what, why) if {
	what := sprintf("part of what %s needs", [components.profile(match.name).title])
}

_entries(match) := _entries_in(match.name, components.state(match.container, match.name))

# Of each entry that applies: the `spec` for `need.of`, and `where`, which has yet to be read from the container.
_entries_in(name, state) := object.union(lists, {"scope_settings": scope_settings}) if {
	lists := {field: [_prepared(name, state, object.union(_defaults(field, name), entry)) |
		some entry in object.get(components.profile(name), field, [])
		components.holds(state, entry)
	] |
		some field in ["needs", "watches", "election"]
	}
	scope_settings := {entry.where.scope_setting | some entries in lists; some entry in entries}
}

_defaults("watches", name) := {"verbs": ["list", "watch"], "why": "its informers", "scope": _watched_scope(name)}

_defaults("needs", _) := {"scope": "$own"}

_defaults("election", _) := {"scope": "$own", "why": "leader election"}

_watched_scope(name) := "$scope" if components.profile(name).settings.scope

else := "$cluster"

_prepared(name, state, entry) := object.union(object.filter(entry, {"only"}), {
	"spec": object.union_n([
		object.filter(entry, {"verbs", "resources", "also", "from", "reached_from", "condition", "probe", "escalation"}),
		{"condition": min(_undecided(state, entry)) | entry.reached_from; not entry.condition},
		{"condition": _if_older | versions.older(state.tag, components.profile(name).releases); not entry.condition},
		{
			"level": components.level(state, name, entry),
			"evidence": sprintf("%s (%s)", [entry.why, components.title_at(name, state.tag)]),
		},
	]),
	"where": object.union_n([
		object.filter(entry, {"scope", "name", "object"}),
		{"scope_setting": key | key := components.setting_key(name, entry.scope)},
		{"in_source": true | entry.reached_from},
		{"shown": _shown_settings(name, entry)},
	]),
})

_if_older := "if this release, which is older than its profile, asks for it too"

_undecided(state, entry) := {sprintf("its setting %q, which is filled in at run time, allows it", [key]) |
	some field in ["when", "unless"]
	some key, _ in entry[field]
	key in state.unknown
}

# A finding points at the first of these that the manifest gives.
_shown_settings(name, entry) := [key |
	some keys in [
		[entry.only | entry.only],
		[key | some key, _ in entry.when],
		[components.setting_key(name, entry[field]) | some field in ["name", "scope"]],
	]
	some key in keys
]

# Most entries depend on no setting, and have one place.
_places(match, where) := [{"namespaces": [namespace]}] if {
	object.remove(where, {"scope", "in_source"}) == {"shown": []}
	namespace := {"$own": match.container.namespace, "$cluster": ""}[where.scope]
} else := [object.union_n([target, pointer, narrowing]) |
	paths := [read.path |
		some key in where.shown
		read := components.setting(match.container, match.name, key)
		read.given
	]
	pointer := {"path": path | path := paths[0]}
	narrowing := {"narrow": narrow | narrow := _narrowing(match, where.scope_setting)}
	some target in _targets(match, where)
]

_targets(match, where) := [{"namespaces": [namespace], "name": name} |
	some value in components.values(match.container, match.name, where.object)
	[namespace, name] := split(value, "/")
] if {
	where.object
} else := [object.union(naming, _scope(match, where)) | some naming in _namings(match, where)]

# A call in Go source is made wherever run time puts it, so it needs a grant in some namespace.
_scope(match, where) := {"namespaces": namespaces, "anywhere": true} if {
	_is_anywhere(match, where)
	namespaces := components.values(match.container, match.name, where.scope)
} else := {"namespaces": namespaces} if {
	namespaces := components.values(match.container, match.name, where.scope)
} else := {"namespaces": [match.container.namespace], "anywhere": true, "level": "likely"} if {
	where.in_source
}

_is_anywhere(_, where) if where.scope == "$anywhere"

_is_anywhere(match, where) if "$anywhere" in components.setting(match.container, match.name, where.scope_setting).values

_namings(match, where) := [{}] if {
	not where.name
} else := [{"name": name} | some name in names] if {
	names := components.values(match.container, match.name, where.name)
	names != []
	not "$any" in names
} else := [{"any_name": true}]

_in_use(match, entry) := {"resources": [resource |
	listed := components.setting(match.container, match.name, entry.only).values
	some resource in entry.spec.resources
	split(resource, ".")[0] in listed
]} if {
	entry.only
} else := {}

_narrowing(match, key) := narrow if {
	narrow := components.setting(match.container, match.name, key).narrow
} else := spec.narrow if {
	spec := components.profile(match.name).settings[key]
	components.holds(components.state(match.container, match.name), spec)
}
