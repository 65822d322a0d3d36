# METADATA
# description: |
#   Reads one setting of a container. A spec may have:
#
#   - `flags`, their names without dashes, or `pattern`, a regular expression for them;
#   - `env`, the variables to try when no flag is given;
#   - `switch`, for a boolean flag, which as in Go takes a value only after `=`;
#   - `repeats`, where every use of the flag counts and not only the last;
#   - `fallback`, a string or a list, for when the setting is absent or empty.
package rbaclint.workload.settings

import data.rbaclint.util.text
import data.rbaclint.workload.containers

# METADATA
# description: |
#   The setting's comma-separated `values`, whether it is `given`, whether it is `known` before run time, and the
#   `text` and `path` of where it is given.
read(container, spec) := _setting(spec, [_flag_value(spec, flag) | some flag in used], source) if {
	matching := _matching_flags(container, spec)
	last := matching[count(matching) - 1]
	used := _used(matching, object.get(spec, "repeats", false))
	source := {"text": _flag_text(spec, last), "path": last.path}
} else := _setting(spec, [found[0].value], {"text": found[0].text, "path": found[0].path}) if {
	found := [object.union(variable, {"text": sprintf("%s=%q", [name, variable.value])}) |
		some name in spec.env
		variable := containers.env(container, name)
	]
	found != []
} else := {
	"values": _fallback(spec),
	"given": false,
	"known": _absence_known(container, spec),
	"text": "",
	"path": array.concat(container.path, ["image"]),
}

# METADATA
# description: Whether a setting has a value other than a false one.
on(setting) if {
	some value in setting.values
	not lower(value) in {"false", "f", "0", "no", "off"}
}

_matching_flags(container, spec) := [flag |
	names := _matching_names(container, spec)
	names != set()
	some flag in containers.flags(container)
	flag.name in names
]

_matching_names(container, spec) := {name |
	pattern := spec.pattern
	some name in containers.flag_names(container)
	regex.match(pattern, name)
} | ({name | some name in spec.flags} & containers.flag_names(container))

_used(matching, true) := matching

_used(matching, false) := array.slice(matching, count(matching) - 1, count(matching))

_flag_value(spec, flag) := object.get(flag, "inline", "true") if spec.switch

else := object.get(flag, "inline", object.get(flag, "next", ""))

_flag_text(spec, flag) := concat(" ", [flag.text, flag.next]) if not spec.switch

else := flag.text

_setting(spec, raw, source) := object.union(source, {
	"values": _or_fallback(values, spec),
	"given": true,
	"known": [value | some value in values; text.unresolved(value)] == [],
}) if {
	values := [value |
		some joined in raw
		some part in split(joined, ",")
		value := trim_space(part)
		value != ""
	]
}

_or_fallback(values, spec) := _fallback(spec) if values == []

else := values

_fallback(spec) := spec.fallback if is_array(spec.fallback)

else := [spec.fallback] if spec.fallback

else := []

_absence_known(container, spec) := false if {
	spec.env
	containers.env_is_open(container)
} else := false if {
	_has_open_word(container)
} else := true

# A word that only run time fills may be any flag.
_has_open_word(container) if {
	some index, word in containers.words(container)
	regex.match(`^\$[({]?[\w@*]+[)}]?$`, word.value)
	not _follows_flag(container, index)
}

_follows_flag(container, index) if regex.match(`^-[^=]+$`, containers.words(container)[index - 1].value)
