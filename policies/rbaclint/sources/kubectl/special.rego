package rbaclint.sources.kubectl

import data.rbaclint.util.text

# The subcommands that do more than treat each of their targets alike.
_special(run, "create", operands) := {step |
	some target in _targets(run, [])
	some step in _for(run, "create", target)
} if {
	run.command.flags.filename
} else := {_step("create", _sub(_target(run, "sa", {"name": operands[1]}), "token"))} if {
	operands[0] == "token"
} else := {step | some target in _created(run, run.command); some step in _for(run, "create", target)} | {
_step("get", _pair(run, from)) |
	operands[0] == "job"
	some from in run.command.flags.from
}

_special(run, "run", operands) := _for(run, "create", _target(run, "pods", {"name": operands[0]}))

_special(_, "auth can-i", _) := {{"verbs": ["create"], "resources": ["selfsubjectaccessreviews.authorization.k8s.io"]}}

_special(run, "logs", operands) := _via_pod(run, operands[0], "get", "log") if {
	operands != []
} else := {_listed_pods(run), _step("get", _sub(_target(run, "pods", {}), "log"))}

_special(run, name, operands) := _via_pod(run, operands[0], "create", name) if name in {"exec", "attach"}

_special(run, "port-forward", operands) := _via_pod(run, operands[0], "create", "portforward") | {
_step("get", _target(run, "pods", {})) |
	_indirect(operands[0])
}

_special(run, "cp", operands) := _via_pod(placed, remote[2], "create", "exec") if {
	remote := [found |
		some operand in operands
		some found in regex.find_all_string_submatch_n(`^(?:([^/:]+)/)?([^/:]+):`, operand, 1)
	][0]
	placed := object.union(run, {"namespace": _first_set([remote[1], run.namespace])})
}

_special(run, name, operands) := _cordon(run, operands) if name in {"cordon", "uncordon"}

_special(run, "drain", operands) := _cordon(run, operands) | {
	_unnamed("list", pods),
	object.union(_each("get", pods), {"anywhere": true}),
	object.union(removal, {"anywhere": true}),
	object.union(_each("get", {"resource": "daemonsets.apps", "namespace": ""}), {"anywhere": true, "level": "likely"}),
} if {
	pods := {"resource": "pods", "namespace": ""}
	removal := _removal(run, pods)
}

_removal(run, pods) := _each("delete", pods) if _on(run, "disable-eviction")

else := _each("create", _sub(pods, "eviction"))

_cordon(run, operands) := {step |
	some target in _targets(run, array.concat(["nodes"], [regex.replace(node, `^.*/`, "") | some node in operands]))
	some step in _for(run, "patch", target)
}

# A workload or a Service stands for one of its pods.
_via_pod(run, operand, verb, subresource) := {
	_step("get", _pair(run, operand)),
	_listed_pods(run),
	_connect(verb, _sub(_target(run, "pods", {}), subresource)),
} if {
	_indirect(operand)
} else := {_step("get", pod), _connect(verb, _sub(pod, subresource))} if {
	pod := _target(run, "pods", {"name": regex.replace(operand, `^.*/`, "")})
}

_indirect(operand) if {
	contains(operand, "/")
	not regex.match(`^po(ds?)?/`, operand)
}

# Newer clients first try a WebSocket, which older servers authorize as get.
_connect(verb, target) := object.union(_step(verb, target), {"unless": _each("get", target) | verb == "create"})

_listed_pods(run) := object.remove(_step("list", _target(run, "pods", {})), {"any_name"})

_step(_, target) := target if target.why

_step(verb, target) := _each(verb, target) if not target.why

_raw(run, url) := {{"why": "its URL is given at run time"}} if {
	text.unresolved(url)
} else := {_url_step(verb, split(url, "?")[0])} if {
	verb := {"get": "get", "create": "create", "replace": "update", "delete": "delete"}[run.command.words[0]]
	startswith(url, "/")
	not regex.match(`watch|fieldSelector`, url)
} else := {{"why": "this use of --raw is not modelled"}}

_resource_url := `^/(?:api|apis/([^/]+))/[^/]+(?:/namespaces/([^/]+))?/([^/]+)(?:/([^/]+))?(/[^/]+)?`

_url_step(verb, path) := {
	"verbs": [object.get({"get": "list", "delete": "deletecollection"}, concat("", [verb, name]), verb)],
	"resources": [concat("", [trim_suffix(concat(".", [resource, group]), "."), subresource])],
	"namespaces": [namespace],
	"name": name,
} if {
	[_, group, namespace, resource, name, subresource] := regex.find_all_string_submatch_n(_resource_url, path, 1)[0]
} else := {"verbs": [object.get({"create": "post", "update": "put"}, verb, verb)], "resources": [path]}
