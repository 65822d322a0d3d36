package rbaclint.sources.kubectl

import data.rbaclint.catalog
import data.rbaclint.util.text

_offline := {
	"api-resources", "api-versions", "completion", "config", "explain", "help", "kustomize", "options", "plugin",
	"version",
}

_patching := {
	"annotate", "label", "patch", "rollout pause", "rollout restart", "rollout resume", "set env", "set image",
	"set resources", "taint",
}

_by_target := _patching | {"apply", "delete", "describe", "get", "replace", "rollout status", "scale", "wait"}

# METADATA
# description: The steps of a run. Each is a spec for `need.of_document`, or says `why` some are not known.
plan(run) := set() if {
	_asks_nothing(run)
} else := {{"why": "some of its arguments are given at run time"}} if {
	some word in run.command.words
	regex.match(`\[@\]\}$`, word)
} else := {{"why": "--dry-run is given at run time"}} if {
	text.unresolved(flag(run.command, "dry-run"))
} else := _raw(run, flag(run.command, "raw")) if {
	run.command.flags.raw
} else := {step | some step in _requests(run, name, operands); not _held_back(run, step)} if {
	words := run.command.words
	length := object.get({"auth": 2, "rollout": 2, "set": 2}, words[0], 1)
	name := concat(" ", array.slice(words, 0, length))
	operands := [word | some word in array.slice(words, length, count(words)); not _setting(name, word)]
	_requests(run, name, operands)
} else := {{"why": "this use of kubectl is not modelled"}}

_asks_nothing(run) if run.command.words == []

_asks_nothing(run) if run.command.words[0] in _offline

_asks_nothing(run) if {
	some name in ["local", "help"]
	_on(run, name)
}

_held_back(run, step) if {
	flag(run.command, "dry-run") in {"client", "true"}
	some verb in step.verbs
	not verb in {"get", "list"}
}

# A label, image, variable or taint to set or to remove.
_setting(name, word) if {
	name in _patching
	regex.match(`=|-$|:(Prefer)?No(Schedule|Execute)$`, word)
}

_requests(run, name, operands) := {step |
	some target in _targets(run, operands)
	some step in _for(run, name, _with_subresource(run, target))
} if {
	name in _by_target
	not _on(run, "list")
} else := _special(run, name, operands)

_with_subresource(run, target) := _sub(target, flag(run.command, "subresource")) if {
	run.command.flags.subresource
	target.name
} else := target

_for(run, name, target) := {{"why": target.why}} | _hinted_steps(run, name, target) if target.why

else := _on_target(run, name, target)

_on_target(run, "get", target) := {_fetch(run, target)} | {_watch(run, target) |
	some name in ["watch", "watch-only"]
	_on(run, name)
}

_on_target(run, "describe", target) := {_fetch(run, target), _each("get", target)}

_on_target(run, name, target) := {_fetch(run, target), _each("patch", target)} if name in _patching

_on_target(run, "scale", target) := {_fetch(run, target)} | {_each(verb, scale) | some verb in verbs} if {
	scale := _sub(target, "scale")
	verbs := _scale_verbs(run.command.flags)
}

_on_target(run, "delete", target) := union({
	{_each("delete", target)},
	{_fetch(run, target) | not target.name},
	{_optional(_each("list", target)) | _waits_for_deletion(run, target)},
})

_on_target(run, name, target) := {_fetch(run, target)} | {step |
	not regex.match(`^0+[a-z]*$`, {"wait": flag(run.command, "timeout"), "rollout status": ""}[name])
	flag(run.command, "for") != "create"
	some step in [_each("list", target), _optional(_each("watch", target))]
} if {
	name in {"wait", "rollout status"}
}

_on_target(run, "apply", target) := _applied(run, target) | {step |
	_on(run, "prune")
	step := {"why": "what --prune deletes depends on the cluster"}
}

_on_target(run, "replace", target) := {_each("delete", target), _each("get", target), _unnamed("create", target)} if {
	_on(run, "force")
} else := {_each("update", target)} | {step |
	# Most built-in kinds take an update without the resourceVersion that the get is for.
	not target.versioned
	not catalog.builtin_group(catalog.parse(target.resource).group)
	step := _likely(_each("get", target))
}

_on_target(_, "create", target) := {_unnamed("create", target)}

_scale_verbs(flags) := ["patch"] if object.filter(flags, {"current-replicas", "resource-version"}) == {}

else := ["get", "update"]

# Whether apply creates or patches depends on what exists, so only the lack of both is proof.
_applied(run, target) := {_each("patch", target), _likely(_each("create", target))} if {
	_on(run, "server-side")
} else := {
	_each("get", target),
	object.union(_unnamed("create", target), {"unless": _each("patch", target)}),
	object.union(_each("patch", target), {"unless": _unnamed("create", target)}),
}

# kubectl skips the wait if it may not get the object. Otherwise it hangs, without list, on one that lingers.
_waits_for_deletion(run, target) if {
	flag(run.command, "wait") != "false"
	target.resource in {"pods", "namespaces", "persistentvolumeclaims"}
	_allowed(run, _each("get", target))
}

_fetch(run, target) := _each("get", target) if target.name

else := _listing("list", run, target)

_watch(run, target) := _each("watch", target) if target.name

else := _listing("watch", run, target)

# The authorizer sees the name in a field selector.
_listing(verb, run, target) := object.union(_unnamed(verb, target), {"any_name": true |
	regex.match(`metadata\.name=|^\$`, flag(run.command, "field-selector"))
})

_unnamed(verb, target) := {"verbs": [verb], "resources": [target.resource], "namespaces": [target.namespace]}

_each(verb, target) := object.union(_unnamed(verb, target), {"name": target.name}) if {
	regex.match(`^[-\w.:]+$`, target.name)
} else := object.union(_unnamed(verb, target), {"any_name": true})

_sub(target, subresource) := object.union(target, {"resource": concat("/", [target.resource, subresource])}) if {
	target.resource
	not text.unresolved(subresource)
} else := {"why": object.get(target, "why", "its subresource is given at run time")}

_likely(step) := object.union(step, {"level": "likely"})

_optional(step) := object.union(step, {"level": "optional"})
