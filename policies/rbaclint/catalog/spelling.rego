package rbaclint.catalog

import data.rbaclint.catalog.builtin
import data.rbaclint.catalog.wellknown

# METADATA
# description: Splits kubectl's spelling, `deployments.apps/scale` or `deployments/scale.apps`, into group and resource.
parse(spelling) := {"group": concat("", [found[2], found[4]]), "resource": concat("", [found[1], found[3]])} if {
	found := regex.find_all_string_submatch_n(`^([^./]+)(?:\.([^/]+))?(/[^.]+)?(?:\.([^/]+))?$`, spelling, 1)[0]
}

# METADATA
# description: The inverse of `parse`.
spell(group, resource) := resource if group == ""

else := regex.replace(resource, `^[^/]*`, concat("", ["${0}.", replace(group, "$", "$$")]))

# METADATA
# description: |
#   The group and resource that kubectl would take a word for: a plural, a singular, a Kind or a short name, with or
#   without its version and group. Undefined where the word is unknown, or could be several CRDs.
resolve(word) := {"group": found[0], "resource": concat("", [found[1], sub])} if {
	parsed := parse(word)
	name := lower(parent(parsed.resource))
	sub := trim_prefix(parsed.resource, parent(parsed.resource))
	found := _resolved(regex.replace(parsed.group, `^v[0-9]+((alpha|beta)[0-9]+)?(\.|$)`, ""), name)
}

_resolved(group, name) := [group, min(called(group, name))] if {
	called(group, name) != set()
} else := min(matches) if {
	matches := _matches(_mentioning("builtin", name), group, name)
	matches != set()
} else := min(matches) if {
	matches := _matches(object.keys(input_crds), group, name)
	count(matches) == 1
} else := min(matches) if {
	_matches(object.keys(input_crds), group, name) == set()
	matches := _matches(_mentioning("wellknown", name), group, name)
	count(matches) == 1
}

# kubectl also takes the start of a group's name.
_matches(groups, prefix, name) := {[group, plural] |
	some group in groups
	startswith(group, prefix)
	some plural in called(group, name)
}

# Searching the rows' text spares decoding them all.
_mentioning(table, name) := {group |
	some group, row in {"builtin": builtin.resources, "wellknown": wellknown.resources}[table]
	contains(lower(row), name)
}

# METADATA
# description: The resources of a group that answer to a lower-case plural, singular or short name.
called(group, name) := {plural |
	some plural, described in resources(group)
	not contains(plural, "/")
	described.kind != ""
	name in array.concat([plural, lower(described.kind)], object.get(described, "short_names", []))
}
