package rbaclint.workload.containers

_shell_word := `(?:[^\s"'\\;|&]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|[;|&\n]+`

# METADATA
# description: The container's command and arguments with `$(NAME)` expanded, each with its `value` and `path`.
argv(container) := [{"value": value, "path": array.concat(path, [index])} |
	some field in ["command", "args"]
	is_array(container.spec[field])
	path := array.concat(container.path, [field])
	some index, word in container.spec[field]
	value := _expanded(container, _as_text(word))
]

# METADATA
# description: The position in `argv` of the string that a shell runs with `-c`; undefined where there is none.
script_position(container) := min(_script_positions(container))

# OPA caches no undefined result, so the search is in a function that always has one.
_script_positions(container) := {position |
	words := argv(container)
	some shell, word in words
	regex.match(`(^|/)(a|ba|da|k|z)?sh$`, word.value)
	some flag, option in words
	flag > shell
	regex.match(`^-[a-z]*c[a-z]*$`, option.value)
	some position, script in words
	position > flag
	not startswith(script.value, "-")
}

# METADATA
# description: The same as `argv`, but with an `sh -c` string split into its words and separators.
words(container) := array.concat(array.slice(argv(container), 0, position - 1), script_words) if {
	position := script_position(container)
	script := argv(container)[position]
	script_words := [{"value": _shell_value(container, word), "path": script.path} |
		some word in regex.find_n(_shell_word, _without_comments(script.value), -1)
	]
} else := argv(container)

# METADATA
# description: Whether the words are sure to be run as they stand, with no shell condition or loop around them.
plain(container) if not _branches(container)

_branches(container) if {
	script := _without_comments(argv(container)[script_position(container)].value)
	regex.match(`(^|[\s;&|(])(if|case|for|while|until|eval)\s|\(\)\s*\{|<<`, script)
}

_without_comments(script) := regex.replace(replace(script, "\\\n", " "), `(?m)(^|\s)#.*$`, "")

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
	regex.match(concat("", [`(^|[\s;&|])`, name, "="]), argv(container)[script_position(container)].value)
}

# METADATA
# description: The last path elements of the words, which is how a program is recognised.
programs(container) := {regex.replace(word.value, `^.*/`, "") |
	some word in words(container)
	not startswith(word.value, "-")
}

# METADATA
# description: |
#   The flags, in order, with one dash or two. Each has its `name`, `text` and `path`, and `inline`, the value after
#   `=`, or `next`, the word after it, where there is one.
flags(container) := [object.union(_flag(word.value, following), {"path": word.path}) |
	listed := words(container)
	some index, word in listed
	startswith(word.value, "-")
	following := _word_after(listed, index)
]

# The end of the line, like another flag, is no value.
_word_after(listed, index) := word if word := listed[index + 1].value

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
flag_names(container) := {flag.name | some flag in flags(container)}

# METADATA
# description: Whether the container is given a kubeconfig, and so may be someone else, or talk to another cluster.
# scope: document
other_identity(container) if {
	names := flag_names(container) & {"kubeconfig", "kube-config", "kubeconfig-path"}
	names != set()
	some flag in flags(container)
	flag.name in names
	object.get(flag, "inline", object.get(flag, "next", "")) != ""
}

other_identity(container) if {
	"KUBECONFIG" in env_names(container)
	env(container, "KUBECONFIG").value != ""
}
