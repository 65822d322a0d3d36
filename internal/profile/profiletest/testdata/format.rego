# METADATA
# description: What is wrong with a set of profiles. A mistyped key or resource would otherwise be skipped in silence.
package profileformat

import data.rbaclint.catalog
import data.rbaclint.needs.components
import data.rbaclint.util.versions

profiles := object.get(input, "profiles", components.known)

_conditions := {"since", "before", "when", "unless"}

_keys := {
	"profile": (_conditions | {
		"title", "source", "images", "programs", "flags", "granted", "recognised", "daemon", "hidden_by", "config",
		"aggregated", "settings", "needs", "watches", "election",
	}),
	"setting": {
		"flags", "pattern", "env", "switch", "repeats", "fallback", "since", "before", "key", "text", "narrow", "all",
		"cluster_unless", "mount", "kopf",
	},
	"entry": (_conditions | {"verbs", "resources", "why", "level", "also", "scope", "name", "long_standing", "only"}),
}

# Their CRDs are not among the well-known ones.
_uncatalogued := {"k8s.practo.dev", "scheduling.x-k8s.io"}

_parts contains [name, "profile", profile] if some name, profile in profiles

_parts contains [name, "setting", spec] if {
	some name, profile in profiles
	some spec in profile.settings
}

_parts contains [name, "entry", entry] if {
	some name, profile in profiles
	some field in ["needs", "watches", "election"]
	some entry in profile[field]
}

problems contains sprintf("%s: unknown %s key %s", [name, kind, key]) if {
	some [name, kind, part] in _parts
	some key in (object.keys(part) - _keys[kind])
}

problems contains sprintf("%s: unknown resource %s", [name, resource]) if {
	some [name, "entry", entry] in _parts
	some field in ["resources", "also"]
	some resource in entry[field]
	not _served(resource)
}

problems contains sprintf("%s: unknown verb %s", [name, verb]) if {
	some [name, "entry", entry] in _parts
	some verb in entry.verbs
	not verb in (catalog.standard_verbs | catalog.special_verbs)
}

problems contains sprintf("%s: unknown level %s", [name, entry.level]) if {
	some [name, "entry", entry] in _parts
	not entry.level in {"required", "likely", "optional"}
}

problems contains sprintf("%s: unknown setting %s", [name, key]) if {
	some [name, _, part] in _parts
	some key in (_mentioned(part) - {"own", "cluster", "granted", "any", "word", "image"})
	not profiles[name].settings[key]
}

problems contains sprintf("%s: %s is no version", [name, bound]) if {
	some [name, _, part] in _parts
	some bound in object.filter(part, {"since", "before"})
	not versions.parse(bound)
}

problems contains sprintf("%s: a need has no %s", [name, key]) if {
	some name, profile in profiles
	some entry in profile.needs
	some key in ({"verbs", "resources", "why"} - object.keys(entry))
}

_served(resource) if catalog.parse(resource).group in _uncatalogued

_served(resource) if {
	parsed := catalog.parse(resource)
	catalog.serves(parsed.group, parsed.resource)
}

_mentioned(part) := union({
	{key | some held in object.filter(part, {"when", "unless", "cluster_unless"}); some key, _ in held},
	{key | some key in object.filter(part, {"only", "config"})},
	{key | some key in part.hidden_by},
	{trim_prefix(value, "$") | some value in object.filter(part, {"scope", "name", "fallback"}); startswith(value, "$")},
})
