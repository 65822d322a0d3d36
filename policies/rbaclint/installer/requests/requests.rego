# METADATA
# description: |
#   The requests of each step. A call has its `request`, the `id`, `phase` and `time` of its step, and `why` it is
#   made. It has `doubt` where the program may not make it, or may go on without it. It is `brief` if it is part of
#   a wait that may be over at once.
package rbaclint.installer.requests

import data.rbaclint.installer
import data.rbaclint.installer.history
import data.rbaclint.installer.objects
import data.rbaclint.installer.steps

# METADATA
# description: Every call.
calls := [_call(step, ask) | some step in steps.planned; some ask in _asks(step.action, step)]

_call(step, ask) := object.union(call, {"doubt": doubt}) if {
	doubt := _doubt(step.id, ask)
	call := _certain_call(step, ask)
} else := _certain_call(step, ask)

_certain_call(step, ask) := {
	"id": step.id,
	"phase": step.phase,
	"time": step.time,
	"why": ask.why,
	"brief": _brief(step),
	"request": _request(step.id, ask.verb, ask.named, object.get(ask, "on", {})),
}

_brief(step) := false if {
	not startswith(step.action, "wait")
} else := false if {
	step.action == "wait"
	_waits_for_pods
} else := false if {
	step.action == "wait-for-hook"
	_starts_pods(objects.find(step.id))
} else := true

_waits_for_pods if {
	some step in steps.planned
	step.action == "wait"
	_starts_pods(objects.find(step.id))
}

_starts_pods(doc) if {
	doc.class == "workload"
	doc.kind != "CronJob"
	not 0 in {object.get(doc.object, ["spec", field], 1) | some field in ["replicas", "completions"]}
}

_request(id, verb, false, on) := object.union(_bare_request(objects.target(id), verb, ""), on)

_request(id, verb, true, _) := object.union(_bare_request(objects.target(id), verb, ""), {"any_name": true}) if {
	_name_varies(id)
} else := _bare_request(objects.target(id), verb, objects.target(id).name)

_name_varies("release")

_name_varies(id) if objects.name_unknown(id)

_bare_request(target, verb, name) := {
	"subject": installer.user,
	"verb": verb,
	"group": target.group,
	"resource": target.resource,
	"name": name,
	"namespace": _judged_in(target, name),
}

# A request on a named Namespace is judged inside it.
_judged_in(target, name) := name if [target.group, target.resource] == ["", "namespaces"]

else := target.namespace

_doubt(id, ask) := ask.doubt if {
	is_string(ask.doubt)
} else := "Flux before 2.8 uses Helm 3, which may not ask for it" if {
	installer.uses_flux
	installer.uses_helm
	installer.server_side
	id != "release"
	ask.verb in {"patch", "list", "watch"}
} else := "the release's namespace is a guess, so pass -n" if {
	not is_number(id)
	installer.settings.namespace == ""
}

_named(verbs, why) := _for_verbs(verbs, {"named": true, "why": why})

_unnamed(verbs, why) := _for_verbs(verbs, {"named": false, "why": why})

_for_verbs(verbs, ask) := [object.union(ask, {"verb": verb}) | some verb in verbs]

_doubted(asks, doubt) := [object.union(ask, {"doubt": doubt}) | some ask in asks]

_asks("read", _) := _named(["get"], "to look for the object")

_asks("delete", step) := _named(["delete"], "to uninstall") if {
	not _hook(step)
} else := _named(["delete"], "to clear the hook, even one that is not there")

# The server authorizes a server-side apply as a patch, and for a new object also as a create with its name.
_asks("apply", step) := array.concat(_named(["patch"], "for a server-side apply"), _creation(step, true)) if {
	installer.server_side
}

_asks("apply", step) := array.concat(_change(step), _creation(step, false)) if not installer.server_side

# Hooks, the crds folder and the namespace are written without a look at what exists.
_asks("put", step) := array.concat(patch, _creation(step, true)) if {
	installer.server_side
	patch := _named(["patch"], "for a server-side apply, even if it exists")
} else := _unnamed(["create"], "even if it exists")

_asks("wait", step) := array.concat(_watching("to wait until it is ready"), _children(step.id))

_asks("wait-until-gone", _) := _unnamed(["list", "watch"], "to wait until it is gone") if installer.server_side

_asks("wait-until-gone", _) := _named(["get"], "to wait until it is gone") if not installer.server_side

_asks("wait-for-hook", _) := _unnamed(["list", "watch"], "to wait for the hook") if installer.server_side

_asks("wait-for-hook", step) := array.concat(
	_named(["list"], "to wait for the hook"),
	_doubted(_named(["watch"], "to wait for the hook"), "without it, Helm 3 lists again and again"),
) if {
	not installer.server_side
	objects.find(step.id).kind in {"Job", "Pod"}
}

_asks("wait-for-crd", step) := _named(["get"], "to wait until it is established") if {
	not installer.server_side
	not objects.before(objects.find(step.id))
} else := _watching("to wait until it is established") if {
	installer.waits
} else := _doubted(_watching("to wait until it is established"), "only Helm 4.3 and later ask for it")

_asks("find-release", _) := _unnamed(["list"], "to find the release")

_asks("start-release", _) := _unnamed(["create"], "to record the release")

_asks("finish-release", _) := _named(["update"], "to finish the release, which otherwise stays pending")

_asks("purge-release", _) := _named(["get", "update", "delete"], "to remove the record of the release")

_hook(step) if {
	installer.uses_helm
	objects.find(step.id).object.metadata.annotations["helm.sh/hook"]
}

_creation(step, named) := [] if {
	history.overwritten(step)
} else := _doubted([{"verb": "create", "named": named, "why": "as the object is new"}], "it may exist already") if {
	objects.may_exist(step.id)
	not _hook(step)
} else := [{"verb": "create", "named": named, "why": "as the object is new"}]

_change(step) := _named(["patch"], "to change the object") if {
	history.overwritten(step)
	history.writes(step)
} else := []

# Helm 3 waits by reading each object again, as it has done already.
_watching(why) := [ask | installer.server_side; some ask in _unnamed(["list", "watch"], why)]

_children(id) := [{"verb": "list", "named": false, "why": "to wait until it is ready", "on": on} |
	doc := objects.find(id)
	doc.class == "workload"
	some on in _child_kinds[installer.settings.helm_version][doc.kind]
]

_pods := {"group": "", "resource": "pods"}

_replica_sets := {"group": "apps", "resource": "replicasets"}

_child_kinds := {
	3: {"Deployment": [_replica_sets], "ReplicaSet": [_pods], "ReplicationController": [_pods]},
	4: {"Deployment": [_replica_sets, _pods], "ReplicaSet": [_pods], "StatefulSet": [_pods]},
}
