# METADATA
# description: Tells which containers run a component that has a profile. docs/extending.md has the profile format.
package rbaclint.components

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.containers
import data.rbaclint.profiles
import data.rbaclint.settings
import data.rbaclint.text
import data.rbaclint.versions
import data.rbaclint.watching

# METADATA
# description: Every profile, by name.
known := {name: profile | some name; profile := profiles[name].profile}

# METADATA
# description: Each pair of a `container` and the `name` of a profile that it matches.
matches := [{"container": container, "name": name} |
	some container in containers.judged
	not containers.other_identity(container)
	some name in _candidates(container)
	applies(container, name, known[name])
]

# METADATA
# description: The containers that run a component.
running(name) := [match.container | some match in matches; match.name == name]

# METADATA
# description: The names of the profiles that a container matches.
of(container) := {name |
	some name in _candidates(container)
	applies(container, name, known[name])
}

_candidates(container) := ({name |
	some image in container.image.names
	some name in _by_image[image]
} | {name |
	some program in containers.programs(container)
	some name in _by_program[program]
}) | {name |
	array.slice(container.id, 1, 3) == ["containers", 0]
	some name in _by_grant
	granted_in(container, known[name].granted) != set()
}

_by_image := _by_image_rows

_by_image_rows[spelling] contains name if {
	some name, profile in known
	some image in profile.images
	some spelling in {image, replace(image, "/", "-")}
}

_by_program := _by_program_rows

_by_program_rows[program] contains name if {
	some name, profile in known
	some program in profile.programs
}

_by_grant := {name | some name, profile in known; profile.granted}

# METADATA
# description: The scopes in which a container holds a rule that names the `verb` and `resource`, wildcards aside.
granted_in(container, granted) := {grant.binding.namespace |
	request := object.union(catalog.parse(granted.resource), {"subject": container.subject, "verb": granted.verb})
	some grant in authorizer.candidates(request)
	not grant.role.builtin
	request.resource in grant.rule.resources
	request.group in grant.rule.apiGroups
	authorizer.matches_verb(grant.rule, request)
}

# METADATA
# description: |
#   One of a profile's settings, as `settings.read` gives it. Outside the setting's own `since` and `before`, the
#   component does not read it. With `kopf` set, it is the scope that kopf's own options give.
setting(container, name, key) := object.union(scope, {"values": scope.namespaces, "given": true}) if {
	known[name].settings[key].kopf
	scope := watching.kopf_scope(container)
} else := settings.read(container, spec) if {
	spec := known[name].settings[key]
	versions.within(container.image.tag, spec)
} else := settings.read(container, object.filter(known[name].settings[key], {"fallback"}))

# METADATA
# description: Whether the version bounds, `when` and `unless` of a profile, or of one of its entries, hold.
applies(container, name, entry) if {
	versions.within(container.image.tag, entry)
	every key, wanted in object.get(entry, "when", {}) {
		_reads(setting(container, name, key), wanted)
	}
	every key, unwanted in object.get(entry, "unless", {}) {
		not _reads(setting(container, name, key), unwanted)
	}
}

_reads(read, true) if settings.on(read)

_reads(read, false) if not settings.on(read)

_reads(read, wanted) if wanted in read.values

_reads(read, wanted) if {
	is_array(wanted)
	some value in wanted
	value in read.values
}

# METADATA
# description: |
#   What a reference in a profile stands for: `$own` is the pod's namespace, `$cluster` the cluster scope, `$granted`
#   the scopes of the profile's `granted` rule, and any other `$key` that setting's values. Undefined where only run
#   time can tell.
values(container, name, reference) := [_literal(container, reference)] if {
	not setting_key(name, reference)
	reference != "$granted"
} else := sort(granted_in(container, known[name].granted)) if {
	reference == "$granted"
} else := [resolved | some value in read.values; some resolved in _default(container, name, value)] if {
	read := setting(container, name, setting_key(name, reference))
	read.known
}

# A setting may fall back on another.
_default(container, name, value) := [_literal(container, other) | some other in read.values] if {
	read := setting(container, name, setting_key(name, value))
} else := [_literal(container, value)]

_literal(container, value) := object.get({"$own": container.namespace, "$cluster": ""}, value, value)

# METADATA
# description: The setting that a reference names; undefined for any other value.
setting_key(name, reference) := key if {
	startswith(reference, "$")
	key := trim_prefix(reference, "$")
	known[name].settings[key]
}

# METADATA
# description: The level of a profile's entry for a container. What the input cannot prove is no more than likely.
level(container, name, entry) := "likely" if {
	object.get(entry, "level", "required") == "required"
	_unproven(container, name, entry)
} else := object.get(entry, "level", "required")

_unproven(container, _, entry) if versions.unproven(container.image.tag, entry)

_unproven(container, name, entry) if {
	some holder in [entry, known[name]]
	some field in ["when", "unless"]
	some key, _ in holder[field]
	not setting(container, name, key).known
}

# METADATA
# description: How evidence names a component.
title(container, name) := concat(" ", [known[name].title, container.image.tag]) if {
	known[name].images
	text.or_empty(container.image.tag) != ""
} else := known[name].title
