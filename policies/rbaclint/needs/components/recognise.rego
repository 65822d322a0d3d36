package rbaclint.needs.components

import data.rbaclint.authorizer
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.workload.containers

# Several programs read one format, so a configuration counts only where nothing else tells which this is.
_found(container) := names if {
	names := {name |
		some name in _candidates(container)
		_recognises(container, name)
		_runs(container, name)
		holds(state(container, name), profile(name))
	}
	names != set()
} else := {name |
	some name in _candidates(container)
	_is_other_build(container, name)
	holds(state(container, name), profile(name))
}

# A Job or an init container that is given the file most likely checks or copies it.
_is_other_build(container, name) if {
	profile(name).config_text
	not _recognises(container, name)
	not container.owner.kind in {"Job", "CronJob"}
	_is_long_running(container)
	not _only_asks(container)
	_configured(config(container, name), {"text": profile(name).config_text}) != []
}

_is_other_build(container, name) if {
	_is_renumbered(container.image.names)
	_matched_images(container, name) != set()
	container.image.names & {image | some image in profile(name).images} == set()
}

# METADATA
# description: The tag that tells a component's version. Another build has numbers of its own, and so none.
tag(container, name) := "" if _is_other_build(container, name)

else := container.image.tag

# The keys are those of the library's index. They only narrow the search.
_candidates(container) := object.keys(in_rego) | {name |
	some prefix, words in {
		"image:": _spellings(container.image.names),
		"program:": containers.programs(container),
		"flag:": containers.flag_names(container),
		"account:": _accounts(container),
		"granted": {"" | _is_first(container)},
	}
	some word in words
	some name in host.profiles_by(concat("", [prefix, word]))
}

_recognises(container, name) if _matched_images(container, name) != set()

_recognises(container, name) if {
	some program in profile(name).programs
	program in containers.programs(container)
}

_recognises(container, name) if {
	some flag in profile(name).flags
	flag in containers.flag_names(container)
}

_recognises(container, name) if {
	some account in profile(name).accounts
	account in _accounts(container)
}

_recognises(container, name) if {
	_is_first(container)
	granted_in(container, profile(name).granted) != set()
}

_is_first(container) if array.slice(container.id, 1, 3) == ["containers", 0]

_accounts(container) := {account, concat("/", [container.namespace, account])} if {
	_is_first(container)
	account := document.account(container.owner).name
} else := set()

_matched_images(container, name) := _among(container, object.get(profile(name), "images", [])) | {image |
	some image in _among(container, profile(name).generic_images)
	_has_sign(container, profile(name).signs)
}

# Some mirrors flatten the path.
_among(container, images) := {image |
	some image in images
	{image, replace(image, "/", "-")} & _spellings(container.image.names) != set()
}

_has_sign(container, signs) if {
	some flag in signs.flags
	flag in containers.flag_names(container)
}

_has_sign(container, signs) if {
	some variable in container.spec.env
	variable.name in signs.env
}

_has_sign(container, signs) if {
	some group in signs.groups
	some grant in authorizer.grants(container.subject)
	not grant.role.builtin
	group in grant.rule.apiGroups
}

_runs(_, name) if not profile(name).daemon

_runs(container, name) if {
	_is_long_running(container)
	not _only_asks(container)
	_starts(container, name)
}

# With a value, `--version` is a setting of a program that goes on to run.
_only_asks(container) if {
	names := containers.flag_names(container) & {"help", "version"}
	names != set()
	some flag in containers.flags_named(container, names)
	object.get(flag, "inline", object.get(flag, "next", "true")) == "true"
}

_is_long_running(container) if container.id[1] == "containers"

_is_long_running(container) if container.spec.restartPolicy == "Always"

_starts(container, name) if {
	words := containers.word_values(container)
	some at, word in words
	regex.replace(word, `^.*/`, "") in profile(name).daemon
	_command_position(words, at)
}

_starts(container, name) if {
	object.get(container.spec, "command", null) in {null, []}
	_matched_images(container, name) != set()
}

_command_position(_, 0)

_command_position(words, at) if {
	regex.match(`^([;|&\n]+|--|exec|then|else|do|\w+=.*|(.*/)?(env|tini|dumb-init|(ba|da|a)?sh))$`, words[at - 1])
}
