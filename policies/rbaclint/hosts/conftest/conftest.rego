# METADATA
# description: |
#   Turns conftest's input into the policy's, and findings into conftest's results. `data.rbaclint_options`, given
#   with `-d`, may have `namespace`, `config`, `notes`, `installer` and `context`.
package rbaclint.hosts.conftest

import data.rbaclint.api.report
import data.rbaclint.diagnose.intents
import data.rbaclint.host
import data.rbaclint.installer
import data.rbaclint.util.index

# METADATA
# description: The results that fail a run.
# scope: document
failures contains result if {
	some result in _results
	result.severity == "error"
}

failures contains {"msg": "[rbaclint] The input has no Kubernetes object, so nothing was checked."} if {
	_combined
	_outcome.objects == 0
}

failures contains {"msg": sprintf("[rbaclint] Cannot judge the install: %s.", [found.problem])} if {
	_combined
	some found in _outcome.problems
}

failures contains {"msg": sprintf("[rbaclint] rbaclint_options takes %s, not %q with this value.", [_taken, key])} if {
	some key, value in _options
	type_name(value) != object.get(_option_types, key, "")
}

# METADATA
# description: The results that only warn.
# scope: document
warnings contains result if {
	some result in _results
	result.severity == "warning"
}

warnings contains result if {
	_options.notes == true
	some result in _results
	result.severity == "note"
}

warnings contains {"msg": "[rbaclint] Only the single-object rules ran. The rest need --combine."} if not _combined

_option_types := {
	"namespace": "string", "config": "object", "notes": "boolean",
	"installer": "object", "context": "array",
}

_passed_on := {"namespace", "config", "installer", "context"}

_taken := "namespace (a string), config and installer (mappings), context (a list) and notes (a boolean)"

default _options := {}

_options := data.rbaclint_options # regal ignore:unresolved-reference

_combined if {
	is_array(input)
	every entry in input {
		object.keys(entry) == {"path", "contents"}
	}
}

_contents := [entry.contents | some entry in input] if _combined

else := [input]

# Nothing is cached across `with`, so all that is wanted of the policy is asked at once.
_outcome := outcome if {
	question := object.union(object.filter(_options, _passed_on), {"objects": _contents})

	# regal ignore:with-outside-test-context
	outcome := _answer with input as question
}

_answer := {
	"objects": count(host.judged_by_id),
	"problems": installer.problems,
	"findings": [object.union(found, {
		"body": _body(object.get(host.judged_by_id, [found.place.id, "object"], {})),
		"all_denied": array.concat(found.denied, sort(intents.denied(found))),
	}) |
		some found in report.findings
	],
}

_results contains object.union(_location(found), {
	"msg": report.line(object.union({"message": "", "cause": "", "remedy": ""}, found)),
	"rule": found.rule,
	"severity": found.severity,
	"object": object.filter(found.place, {"kind", "namespace", "name"}),
	"denied": found.all_denied,
}) if {
	some found in _outcome.findings
	_in_reach(found)
}

_in_reach(_) if _combined

_in_reach(found) if found.single_object

# conftest keeps no line numbers.
_location(found) := {"_loc": {"file": min(files), "line": 1}} if {
	files := _files[found.body]
	count(files) == 1
} else := {}

_files := index.of(_files_rows)

_files_rows contains [_body(obj), entry.path] if {
	_combined
	some entry in input
	some obj in array.concat([entry.contents], [item | some item in entry.contents.items])
}

# The items of a List may lack their type, which the host fills in.
_body(obj) := object.remove(obj, {"apiVersion", "kind"})
