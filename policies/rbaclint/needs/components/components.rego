# METADATA
# description: |
#   Tells which containers run a component that has a profile. A profile has a `title`, the `source` of its facts,
#   `settings` (see `setting`), needs (see `sources.profiled`), and at least one way to recognise the component:
#
#   - `images`, the last one or two elements of an image's path;
#   - `programs`, names of executables, whatever the image;
#   - `flags`, names of flags that only this component has;
#   - `granted`, a `verb` and `resource` that its role names, with `recognised` to say so in words.
#
#   These narrow the match:
#
#   - `daemon`, the names of its long-running program. An init container, or one whose `command` runs something else,
#     only borrows the image;
#   - `since`, `before`, `when` and `unless`, as on an entry (see `applies`);
#   - `hidden_by`, settings that move its behaviour out of sight. With one of them on, its needs are left unchecked;
#   - `config`, the setting that names its configuration file. If that is not in the input, the same holds.
#
#   `aggregated` says that it is an aggregated API server, whether or not its APIService is in the input.
package rbaclint.needs.components

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.profiles
import data.rbaclint.util.index
import data.rbaclint.util.text
import data.rbaclint.util.versions
import data.rbaclint.workload.containers
import data.rbaclint.workload.settings

# METADATA
# description: Every profile, by name.
known := {name: profile | some name; profile := profiles[name].profile}

# METADATA
# description: Each pair of a `container` and the `name` of a profile that it matches, whose needs are in sight.
matches := [match | some match in recognised; not hidden(match.container, match.name)]

# METADATA
# description: The same as `matches`, with the pairs whose needs are hidden.
recognised := [{"container": container, "name": name} |
	some container in containers.judged
	some name in of(container)
	not containers.other_identity(container)
]

# METADATA
# description: The containers that run a component.
running(name) := [match.container | some match in matches; match.name == name]

# METADATA
# description: The names of the profiles that a container matches.
of(container) := {name |
	some name in _candidates(container)
	_runs(container, name)
	applies(container, name, known[name])
}

# METADATA
# description: Why a component's needs cannot be read, and the `path` that says so; undefined where they can.
hidden(container, name) := {"why": sprintf("%s may change them", [reads[0].text]), "path": reads[0].path} if {
	reads := [read | some key in known[name].hidden_by; read := setting(container, name, key); settings.on(read)]
} else := {"why": "its configuration is not one file of a ConfigMap in the input", "path": read.path} if {
	read := setting(container, name, known[name].config)
	not config(container, name)
}

_candidates(container) := union({
	{name | some [name, _] in _images(container.image.names)},
	{name | some program in containers.programs(container); some name in _by_program[program]},
	{name | some [name, flag] in _flags; flag in containers.flag_names(container)},
	{name |
		array.slice(container.id, 1, 3) == ["containers", 0]
		some name in _by_grant
		granted_in(container, known[name].granted) != set()
	},
})

# Rancher's mirrors put `mirrored-` and the organisation before the name.
_images(names) := {row | some image in names; some row in _by_image[image]} | {row |
	some image in names
	startswith(image, "mirrored-")
	some spelling, rows in _by_image
	endswith(image, concat("", ["-", spelling]))
	some row in rows
}

_runs(_, name) if not known[name].daemon

_runs(container, name) if {
	true in {container.id[1] == "containers", object.get(container.spec, "restartPolicy", "") == "Always"}
	containers.flag_names(container) & {"help", "version"} == set()
	_starts(container, name, known[name].daemon)
}

_starts(container, _, programs) if {
	words := containers.words(container)
	some at, word in words
	regex.replace(word.value, `^.*/`, "") in programs
	_command_position(words, at)
}

_starts(container, name, _) if {
	object.get(container.spec, "command", null) in {null, []}
	some [name_of_image, _] in _images(container.image.names)
	name_of_image == name
}

_command_position(_, 0)

_command_position(words, at) if {
	regex.match(`^([;|&\n]+|--|exec|then|else|do|\w+=.*|(.*/)?(env|tini|dumb-init|(ba|da|a)?sh))$`, words[at - 1].value)
}

_by_image := index.of(_by_image_rows)

_by_image_rows contains [spelling, [name, image]] if {
	some name, profile in known
	some image in profile.images
	some spelling in {image, replace(image, "/", "-")}
}

_by_program := index.of(_by_program_rows)

_by_program_rows contains [program, name] if {
	some name, profile in known
	some program in profile.programs
}

_flags contains [name, flag] if {
	some name, profile in known
	some flag in profile.flags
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
#   Whether the conditions of a profile, or of one of its entries, hold: the tag is from `since` and `before` another,
#   every setting in `when` reads as given (true, false, a value, or any of a list), and none in `unless` does.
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
