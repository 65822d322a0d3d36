package rbaclint.needs.components

import data.rbaclint.util.versions
import data.rbaclint.workload.settings

# METADATA
# description: |
#   All that a profile's conditions ask of a container: its `tag`, whether it is an `other_build`, the `passed` tests of
#   its settings, and the settings that are `unknown` before run time. It holds nothing else, so that containers which
#   agree in it share the work.
state(container, name) := {
	"tag": tag(container, name),
	"other_build": [true | _is_other_build(container, name)] != [],
	"passed": {[key, wanted] | some [key, wanted] in _tests(name); _reads(setting(container, name, key), wanted)},
	"unknown": {key | some [key, _] in _tests(name); setting(container, name, key).known == false},
}

_tests(name) := {test |
	lists := object.filter(profile(name), {"needs", "watches", "election", "settings"})
	some holders in object.union(lists, {"itself": [profile(name)]})
	some holder in holders
	some test in (_tests_in(holder, "when") | _tests_in(holder, "unless"))
}

_tests_in(holder, field) := {[key, wanted] | some key, wanted in holder[field]}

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
#   Whether the conditions of a profile, or of one of its entries, hold in a `state`: the tag is from `since` and
#   `before` another, every setting in `when` reads as given (true, false, a value, or any of a list), and none in
#   `unless` does.
holds(given, entry) if {
	versions.within(given.tag, entry)
	_tests_in(entry, "when") - given.passed == set()
	_tests_in(entry, "unless") & given.passed == set()
}

# METADATA
# description: The level of a profile's entry in a `state`. What the input cannot prove is no more than likely.
level(given, name, entry) := "likely" if {
	object.get(entry, "level", "required") == "required"
	_unproven(given, name, entry)
} else := object.get(entry, "level", "required")

# METADATA
# description: The level of a need that a component always has, for a source that is written in Rego.
highest_level(container, name) := level(state(container, name), name, {})

_unproven(given, _, entry) if versions.unproven(given.tag, entry)

_unproven(_, _, entry) if entry.condition

_unproven(given, _, _) if given.other_build

_unproven(given, name, _) if versions.outside(given.tag, profile(name).releases)

_unproven(given, name, entry) if {
	some holder in [entry, profile(name)]
	some field in ["when", "unless"]
	some key, _ in holder[field]
	key in given.unknown
}
