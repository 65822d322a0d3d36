package rbaclint.workload.containers

_shell_word := `(?:[^\s"'\\;|&]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|[;|&\n]+`

_shell_command := `(?:[^\n"'\\;|&]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|[;|&\n]+`

_text_tool := `^\s*((if|then|elif|else|do|while|until|!)\s+)*(echo|printf|[ef]?grep|sed|awk|jq|yq)\s`

# METADATA
# description: The container's command and arguments with `$(NAME)` expanded, each with its `value` and `path`.
argv(container) := [{"value": value, "path": _argv_path(container, position)} |
	some position, value in _argv_values(container)
]

# Most command lines are all text and have nothing to expand. `concat` is undefined unless it is given strings.
_argv_values(container) := written if {
	written := _written(container.spec)
	indexof(concat(" ", written), "$(") == -1
} else := [_expanded(container, _as_text(word)) | some word in _written(container.spec)]

_written(spec) := array.concat(_listed(spec, "command"), _listed(spec, "args"))

_listed(spec, field) := spec[field] if is_array(spec[field])

else := []

_argv_path(container, position) := array.concat(container.path, _field_at(position, _command_length(container)))

_command_length(container) := count(_listed(container.spec, "command"))

_field_at(position, command_length) := ["command", position] if position < command_length

else := ["args", position - command_length]

# METADATA
# description: The position in `argv` of the string that a shell runs with `-c`; undefined where there is none.
script_position(container) := min(_scripts(container))

# OPA caches no undefined result, so the search is in functions that always have one.
_scripts(container) := _script_positions(_argv_values(container))

_script_positions(listed) := {position |
	strings.any_suffix_match(listed, "sh")
	some shell, word in listed
	regex.match(`(^|/)(a|ba|da|k|z)?sh$`, word)
	some flag, option in listed
	flag > shell
	regex.match(`^-[a-z]*c[a-z]*$`, option)
	some position, script in listed
	position > flag
	not startswith(script, "-")
}

# METADATA
# description: The same as `argv`, but with an `sh -c` string split into its words and separators.
words(container) := [{"value": value, "path": _word_path(container, position)} |
	some position, value in word_values(container)
]

# METADATA
# description: The values of `words`, which cost less than the words with their paths.
word_values(container) := array.concat(array.slice(_argv_values(container), 0, position - 1), script_words) if {
	position := script_position(container)
	script := _without_text_tools(_without_comments(_argv_values(container)[position]))
	script_words := [_shell_value(container, word) | some word in regex.find_n(_shell_word, script, -1)]
} else := _argv_values(container)

# The script's words take the place of `-c` and all that follows it.
_word_path(container, position) := _argv_path(container, script) if {
	script := min(_scripts(container))
	position >= script - 1
} else := _argv_path(container, position)

# METADATA
# description: Whether the words are sure to be run as they stand, with no shell condition or loop around them.
plain(container) if not _branches(container)

_branches(container) if {
	script := _without_comments(_argv_values(container)[script_position(container)])
	regex.match(`(^|[\s;&|(])(if|case|for|while|until|eval)\s|\(\)\s*\{|<<`, script)
}

_without_comments(script) := regex.replace(replace(script, "\\\n", " "), `(?m)(^|\s)#.*$`, "")

# What a script prints or searches for is no flag, and no program that it starts.
_without_text_tools(script) := concat(" ", [command |
	some command in regex.find_n(_shell_command, script, -1)
	not regex.match(_text_tool, command)
])

_shell_value(container, word) := regex.replace(expanded, `["']`, "") if {
	expanded := strings.replace_n(
		{reference[0]: env(container, concat("", [reference[1], reference[2]])).value |
			some reference in regex.find_all_string_submatch_n(`\$\{(\w+)\}|\$(\w+)`, word, -1)
			not _reassigned(container, concat("", [reference[1], reference[2]]))
		},
		word,
	)
}

_reassigned(container, name) if {
	regex.match(concat("", [`(^|[\s;&|])`, name, "="]), _argv_values(container)[script_position(container)])
}

# METADATA
# description: The last path elements of the words, which is how a program is recognised.
programs(container) := {regex.replace(word, `^.*/`, "") |
	some word in word_values(container)
	not startswith(word, "-")
}

# METADATA
# description: |
#   The flags, in order, with one dash or two. Each has its `name`, `text` and `path`, and `inline`, the value after
#   `=`, or `next`, the word after it, where there is one.
flags(container) := flags_named(container, flag_names(container))

# METADATA
# description: The same as `flags`, for those with one of a set of names.
flags_named(container, names) := [object.union(flag, {"path": _word_path(container, position)}) |
	listed := word_values(container)
	some position in _positions_of(_names_by_position(container), names)
	flag := _flag(listed[position], _word_after(listed, position))
]

_positions_of(by_position, names) := {position | some position, name in by_position; name in names}

_names_by_position(container) := {position: trim_left(split(word, "=")[0], "-") |
	some position, word in word_values(container)
	startswith(word, "-")
}

# The end of the line, like another flag, is no value.
_word_after(listed, position) := word if word := listed[position + 1]

else := "-"

_flag(word, following) := {"name": name, "text": word, "inline": value} if {
	equals := indexof(word, "=")
	equals > 0
	name := trim_left(substring(word, 0, equals), "-")
	value := trim(substring(word, equals + 1, -1), `"'`)
} else := {"name": trim_left(word, "-"), "text": word, "next": following} if {
	not regex.match(`^[-;|&\n]`, following)
} else := {"name": trim_left(word, "-"), "text": word}

# METADATA
# description: The names of the container's flags.
flag_names(container) := {name | some name in _names_by_position(container)}

# METADATA
# description: Whether the container is given a kubeconfig, and so may be someone else, or talk to another cluster.
# scope: document
other_identity(container) if {
	names := flag_names(container) & {"kubeconfig", "kube-config", "kubeconfig-path"}
	names != set()
	some flag in flags_named(container, names)
	object.get(flag, "inline", object.get(flag, "next", "")) != ""
}

other_identity(container) if {
	"KUBECONFIG" in env_names(container)
	env(container, "KUBECONFIG").value != ""
}
