package rbaclint.sources.kubectl

# Every other flag takes a value.
_switches := {name | some name in split(
	concat(" ", [
		"all all-containers all-namespaces all-pods allow-missing-template-keys append-hash attach cascade client",
		"command delete-emptydir-data delete-local-data disable-compression disable-eviction dry-run edit expose follow",
		"force force-conflicts global-default help ignore-daemonsets ignore-errors ignore-not-found",
		"insecure-skip-tls-verify insecure-skip-tls-verify-backend interactive leave-stdin-open list local",
		"match-server-version no-headers no-preserve now openapi-patch output-watch-events overwrite prefix previous",
		"privileged prune quiet record recursive resolve rm save-config server-print server-side short show-events",
		"show-kind show-labels show-managed-fields stdin timestamps tty validate wait warnings-as-errors watch",
		"watch-only windows-line-endings",
	]),
	" ",
)}

_letters := {
	"A": "all-namespaces", "R": "recursive", "f": "filename", "h": "help", "i": "stdin", "k": "kustomize",
	"l": "selector", "n": "namespace", "q": "quiet", "s": "server", "t": "tty", "w": "watch",
}

# METADATA
# description: |
#   Splits kubectl's arguments into `words`, and `flags` with the list of each one's values under its long name.
#   What follows `--` is left out.
parse(args) := _split(args, object.union(_letters, {"f": "follow", "p": "previous"})) if {
	_split(args, _letters).words[0] == "logs"
} else := _split(args, _letters)

_split(args, letters) := {"words": words, "flags": flags} if {
	own := array.slice(args, 0, min({count(args)} | {i | some i, arg in args; arg == "--"}))
	written := {i: _flag_word(arg, letters) | some i, arg in own}
	taken := {(i + 1) | some i, [_, null] in written}
	words := [arg | some i, arg in own; not written[i]; not i in taken]
	pairs := [[name, _or_next(value, own, i)] | some i, _ in own; not i in taken; [name, value] := written[i]]
	flags := {name: [value | some [other, value] in pairs; other == name] | some [name, _] in pairs}
}

# A flag's name and value, which is null where it is the next word. Of joined letters, as in -it, the last counts.
_flag_word(arg, _) := _valued(found[1], found[2], found[3]) if {
	found := regex.find_all_string_submatch_n(`(?s)^--([^=]+)(=?)(.*)$`, arg, 1)[0]
}

_flag_word(arg, letters) := _valued(object.get(letters, found[1], found[1]), found[2], found[3]) if {
	found := regex.find_all_string_submatch_n(`(?s)^-[ARiqtw]*([a-zA-Z])(=?)(.*)$`, arg, 1)[0]
}

_valued(name, equals, value) := [name, value] if {
	[equals, value] != ["", ""]
} else := [name, "true"] if {
	name in _switches
} else := [name, null]

_or_next(value, args, i) := value if value != null

else := concat("", array.slice(args, i + 1, i + 2))

# METADATA
# description: A flag's last value; empty where it is not given.
flag(command, name) := array.reverse(command.flags[name])[0] if command.flags[name]

else := ""

_on(run, name) if not lower(flag(run.command, name)) in {"", "false", "0", "f"}
