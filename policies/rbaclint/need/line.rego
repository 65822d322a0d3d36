package rbaclint.need

import data.rbaclint.catalog
import data.rbaclint.util.text

_line := `^(\S+)\s+(\S+)(?:\s+named\s+(\S+))?(?:\s+in\s+(\S+)|\s+(cluster-wide|anywhere))?(\s+optional)?$`

_grammar := "write VERBS RESOURCES [named NAME] [in NAMESPACES | cluster-wide | anywhere] [optional]"

# METADATA
# description: The lines of a text that hold a need. Semicolons also end a line, and `#` starts a comment.
lines(source) := [line |
	some part in regex.split(`[;\n]`, regex.replace(source, `#.*`, ""))
	line := trim_space(part)
	line != ""
]

# METADATA
# description: |
#   Reads a line such as `list,watch pods,deployments.apps cluster-wide`. The result has the `spec` that `of` takes,
#   or the `problem` with the line.
parse_line(line) := {"problem": sprintf("%q is not a need: %s", [line, _grammar])} if {
	not _fields(line)
} else := {"problem": min(problems)} if {
	[_, verbs, resources, _, _, _, _] := _fields(line)
	problems := {problem | some word in split(resources, ","); problem := resource_problem(word)} | {problem |
		some verb in split(verbs, ",")
		problem := verb_problem(verb, startswith(resources, "/"))
	}
	problems != set()
} else := {"spec": spec} if {
	[_, verbs, resources, name, namespaces, scope, optional] := _fields(line)
	spec := object.union_n([
		{"verbs": split(verbs, ","), "resources": [_spelling(word) | some word in split(resources, ",")], "name": name},
		{"namespaces": split(namespaces, ",") | namespaces != ""},
		{"namespaces": [""] | scope == "cluster-wide"},
		{"anywhere": true | scope == "anywhere"},
		{"name": "" | name == "$any"},
		{"any_name": true | name == "$any"},
		{"level": "optional" | optional != ""},
	])
}

_fields(line) := regex.find_all_string_submatch_n(_line, regex.replace(line, `\s*,\s*`, ","), 1)[0]

_spelling(word) := word if {
	startswith(word, "/")
} else := word if {
	parsed := catalog.parse(word)
	catalog.entry(parsed.group, parsed.resource)
} else := catalog.spell(found.group, found.resource) if {
	found := catalog.resolve(word)
} else := word

# METADATA
# description: Why a word is no verb; undefined where it is one.
verb_problem(verb, for_path) := sprintf("%q is not a verb%s", [verb, _suggestion(verb, known)]) if {
	known := _known_verbs(for_path)
	not verb in known
}

_known_verbs(true) := catalog.http_methods

_known_verbs(false) := catalog.standard_verbs | catalog.special_verbs

# METADATA
# description: Why a word names no resource; undefined where it does, or where its group is beyond the catalog.
resource_problem(word) := sprintf("%q is not a resource", [word]) if {
	not startswith(word, "/")
	not catalog.parse(word)
} else := sprintf("%q is not a known resource%s", [word, _suggestion(parsed.resource, names)]) if {
	parsed := catalog.parse(_spelling(word))
	not catalog.serves(parsed.group, parsed.resource)
	names := object.keys(catalog.resources(parsed.group))
	_closed(parsed, names)
}

_closed(parsed, _) if not contains(parsed.group, ".")

_closed(parsed, _) if catalog.builtin_group(parsed.group)

_closed(parsed, names) if _suggestion(parsed.resource, names) != ""

_suggestion(word, known) := sprintf("; did you mean %q?", [near]) if {
	near := min({candidate | some candidate in known; text.typo(word, candidate)})
} else := ""
