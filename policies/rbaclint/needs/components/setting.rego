package rbaclint.needs.components

import data.rbaclint.util.text
import data.rbaclint.util.versions
import data.rbaclint.workload.containers
import data.rbaclint.workload.settings
import data.rbaclint.workload.watching

# METADATA
# description: |
#   One of a profile's settings, as `settings.read` gives it. Besides what that takes, its spec may have:
#
#   - `since` and `before`, outside which the component does not read it;
#   - `key`, a path into the YAML of the profile's `config`, or `text`, a regular expression that turns it on there;
#   - `item`, the key whose value it is in a list of KEY=VALUE;
#   - `matching`, a regular expression for the values that count;
#   - `mount`, a regular expression for the path of a volume that turns it on;
#   - for a scope: `narrow`, the advice for keeping to one namespace; `all`, the value that means every namespace;
#     `cluster_unless`, a `when` without which it is the whole cluster; or `kopf`, for what kopf's options give.
#
#   Every profile also has `word`, the words of the command line, and `image`, the last element of the image matched.
setting(container, name, key) := settings.read(container, spec) if {
	spec := _plain_settings(name)[key]
} else := read if {
	not profile(name).settings[key].cluster_unless
	read := _read(container, name, key)
} else := object.union(switches[0], {"values": ["$cluster"], "narrow": profile(name).settings[key].narrow}) if {
	switches := [read |
		some other, wanted in profile(name).settings[key].cluster_unless
		read := _read(container, name, other)
		not _certainly_reads(read, wanted)
	]
} else := _read(container, name, key)

# Most settings are a flag or a variable and no more, and skip the other cases.
_plain_settings(name) := {key: spec |
	some key, spec in profile(name).settings
	object.remove(spec, {"flags", "pattern", "env", "switch", "repeats", "fallback", "narrow"}) == {}
}

_certainly_reads(read, wanted) if {
	read.known
	_reads(read, wanted)
}

_read(container, name, key) := object.union(scope, {"values": scope.namespaces, "given": true}) if {
	profile(name).settings[key].kopf
	scope := watching.kopf_scope(container)
} else := _read_current(container, name, spec) if {
	spec := profile(name).settings[key]
	versions.within(tag(container, name), spec)
} else := settings.read(container, object.filter(spec, {"fallback"})) if {
	spec := profile(name).settings[key]
} else := {"values": containers.programs(container), "known": true} if {
	key == "word"
} else := {"values": images, "known": true} if {
	key == "image"
	images := {regex.replace(image, `^.*/`, "") | some image in _matched_images(container, name)}
}

_read_current(container, name, spec) := object.union(file, {"values": values}) if {
	object.filter(spec, {"key", "text"}) != {}
	file := _config_setting(container, name)
	values := _configured(config(container, name), spec)
} else := {"values": ["true"], "known": true, "text": mounts[0], "path": container.path} if {
	mounts := [mount.mountPath | some mount in container.spec.volumeMounts; regex.match(spec.mount, mount.mountPath)]
} else := _item(container, spec) if {
	spec.item
} else := object.union(read, {"values": [value | some value in read.values; regex.match(spec.matching, value)]}) if {
	spec.matching
	read := settings.read(container, spec)
} else := object.union(read, {"values": ["$cluster"]}) if {
	read := settings.read(container, spec)
	spec.all in read.values
} else := settings.read(container, spec)

_item(container, spec) := object.union(read, {"values": array.slice(values, count(values) - 1, count(values))}) if {
	read := settings.read(container, object.remove(spec, {"fallback"}))
	values := [trim_space(pair[1]) |
		some value in read.values
		pair := split(value, "=")
		trim_space(pair[0]) == spec.item
	]
	values != []
} else := object.union(
	settings.read(container, object.filter(spec, {"fallback"})),
	{"known": settings.read(container, spec).known},
)

_configured(file, spec) := ["true" | regex.match(spec.text, regex.replace(file, `(?m)^\s*#.*$`, ""))] if {
	spec.text
} else := [sprintf("%v", [value])] if {
	value := object.get(yaml_object(file), spec.key, "")
	not value in {"", null}
} else := [spec.fallback | spec.fallback]

_config_setting(container, name) := settings.read(container, profile(name).settings[profile(name).config])

# METADATA
# description: The text of a component's `config`, with the files that it includes; undefined where the input lacks it.
config(container, name) := concat("\n", array.concat([main], included)) if {
	[path] := _config_setting(container, name).values
	main := _mounted(container, trim_prefix(path, "file:"))[0]
	included := [file | some pattern in _includes(name, main); some file in _mounted(container, pattern)]
}

# METADATA
# description: What a component's `config` includes and the input lacks.
missing_includes(container, name) := {pattern |
	some pattern in _includes(name, config(container, name))
	_mounted(container, pattern) == []
}

_includes(name, file) := {found[1] | some found in regex.find_all_string_submatch_n(profile(name).includes, file, -1)}

# A relative path starts at a directory that only the image knows.
_mounted(container, pattern) := [file.text |
	not text.unresolved(pattern)
	rooted := regex.replace(trim_prefix(pattern, "./"), `^[^/]`, "**/$0")
	some file in containers.files(container)
	glob.match(regex.replace(rooted, `[\[\]{}\\]`, "?"), ["/"], file.path)
]

# METADATA
# description: A file's top-level YAML mapping; undefined where it has none.
yaml_object(file) := parsed if {
	yaml.is_valid(file)
	parsed := yaml.unmarshal(file)
	is_object(parsed)
}
