# METADATA
# description: |
#   Reads one setting of a container. A spec may have:
#
#   - `flags`, their names without dashes, or `pattern`, a regular expression for them;
#   - `env`, the variables to try when no flag is given;
#   - `switch`, for a boolean flag, which as in Go takes a value only after `=`. A value that is neither true nor
#     false leaves it on, and not `known`;
#   - `repeats`, where every use of the flag counts and not only the last;
#   - `fallback`, a string or a list, for when the setting is absent or empty.
package rbaclint.workload.settings

import data.rbaclint.util.text
import data.rbaclint.workload.containers

# METADATA
# description: |
#   The setting's comma-separated `values`, whether it is `given`, whether it is `known` before run time, and the
#   `text` and `path` of where it is given.
read(container, spec) := _from_flags(container, spec, names) if {
	names := _matching_flags(containers.flag_names(container), spec)
	names != set()
} else := _setting(spec, [found[0].value], {"text": found[0].text, "path": found[0].path}) if {
	variables := spec.env
	found := [object.union(variable, {"text": sprintf("%s=%q", [name, variable.value])}) |
		some name in _matching_variables(containers.env_names(container), variables)
		variable := containers.env(container, name)
	]
	found != []
} else := object.union(_absent(container), {"values": _fallback(spec), "known": false}) if {
	spec.env
	containers.env_is_open(container)
} else := object.union(_absent(container), {"values": _fallback(spec)})

_absent(container) := {
	"given": false,
	"known": _open_words(container) == [],
	"text": "",
	"path": array.concat(container.path, ["image"]),
}

# METADATA
# description: Whether a setting has a value other than a false one.
on(setting) if {
	some value in setting.values
	not lower(value) in _false_words
}

_false_words := {"false", "f", "0", "no", "off"}

_none_words := {"none", "never", "disable", "disabled"}

_true_words := {"true", "t", "1", "yes", "on"}

# These two take names and not the container, so that containers of one shape share the cached result.
_matching_flags(names, spec) := {name | some name in spec.flags; name in names} | {name |
	pattern := spec.pattern
	some name in names
	regex.match(pattern, name)
}

_matching_variables(names, variables) := [name | some name in variables; name in names]

_from_flags(container, spec, names) := object.union(setting, {"known": false | _may_take_next_word(spec, last)}) if {
	matching := containers.flags_named(container, names)
	last := matching[count(matching) - 1]
	values := [_flag_value(spec, flag) | some flag in _used(matching, spec)]
	setting := _setting(spec, values, {"text": _flag_text(spec, last), "path": last.path})
}

_used(matching, spec) := matching if spec.repeats

else := array.slice(matching, count(matching) - 1, count(matching))

_flag_value(spec, flag) := object.get(flag, "inline", "true") if spec.switch

else := object.get(flag, "inline", object.get(flag, "next", ""))

_flag_text(spec, flag) := concat(" ", [flag.text, flag.next]) if not spec.switch

else := flag.text

# `--leader-elect false` is on, as Go reads it. `--leader-election none` is no boolean flag at all.
_may_take_next_word(spec, flag) if {
	spec.switch
	lower(flag.next) in _none_words
}

_setting(spec, raw, source) := object.union(source, {
	"values": _or_fallback(values, spec),
	"given": true,
	"known": [value | some value in values; _unclear(spec, value)] == [],
}) if {
	values := [_value(spec, value) |
		some joined in raw
		some part in split(joined, ",")
		value := trim_space(part)

		# Two quote marks are what is left of an empty value that a chart quoted twice.
		not value in {"", `""`, "''"}
	]
}

_value(spec, written) := _switch_value(written) if spec.switch

else := written

_switch_value(written) := "false" if lower(written) in _none_words

else := lower(written)

_unclear(_, value) if text.unresolved(value)

# A value that is no boolean shows that this is some other kind of flag.
_unclear(spec, value) if {
	spec.switch
	not value in (_true_words | _false_words)
}

_or_fallback(values, spec) := _fallback(spec) if values == []

else := values

_fallback(spec) := spec.fallback if is_array(spec.fallback)

else := [spec.fallback] if spec.fallback

else := []

# A word that only run time fills may be any flag.
_open_words(container) := [word |
	listed := containers.word_values(container)
	strings.any_prefix_match(listed, "$")
	some position, word in listed
	regex.match(`^\$[({]?[\w@*]+[)}]?$`, word)
	not _follows_flag(listed, position)
]

_follows_flag(listed, position) if regex.match(`^-[^=]+$`, listed[position - 1])
