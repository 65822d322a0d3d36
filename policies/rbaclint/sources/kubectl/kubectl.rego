# METADATA
# description: The needs of kubectl, where it is a container's program or the CLI has found it in a script.
package rbaclint.sources.kubectl

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.need
import data.rbaclint.subjects
import data.rbaclint.util.text
import data.rbaclint.workload.containers

needs contains found if {
	some [run, steps] in _planned
	some step in steps
	not step.why
	some found in _needs(run, object.union(step, {"level": _level(run, step), "evidence": _quoted(run)}))
}

unchecked contains _note(run, _quoted(run), step.why) if {
	some [run, steps] in _planned
	some step in steps
}

unchecked contains _note(command, "a script that mentions kubectl", command.problem) if {
	some command in host.facts.commands
}

unchecked contains _note(place, "a script that mentions kubectl", "only the rbaclint CLI reads scripts") if {
	not is_array(object.get(host.facts, "commands", null))
	some container in containers.judged
	not _direct_args(container)
	_mentions_kubectl(container)
	place := {"id": container.owner.id, "path": container.path}
}

_note(place, what, why) := object.union(need.unchecked(place, place.path, what, why), object.filter(place, {"source"}))

_mentions_kubectl(container) if {
	fields := {"command", "args", "lifecycle", "startupProbe", "readinessProbe", "livenessProbe"}
	contains(json.marshal(object.filter(container.spec, fields)), "kubectl")
}

_mentions_kubectl(container) if {
	container.spec.volumeMounts
	some file in containers.files(container)
	regex.match(`^#!|\.(ba)?sh\s*$`, concat(" ", [substring(file.text, 0, 2), file.path]))
	contains(file.text, "kubectl")
}

# A step's `unless` is another step that may do in its place, depending on the cluster.
_level(run, step) := "optional" if {
	"optional" in {run.level, object.get(step, "level", "")}
} else := "likely" if {
	_allowed(run, step.unless)
} else := "likely" if {
	_may_be_in_another_group(run, catalog.parse(step.resources[0]))
} else := object.get(step, "level", run.level)

# A bare name was taken for a well-known CRD's, but the grants know it in another group.
_may_be_in_another_group(run, found) if {
	not catalog.builtin_group(found.group)
	not found.group in catalog.input_homes(found.resource)
	not run.command.flags.filename
	not contains(concat(" ", run.command.words), found.group)
	some grant in authorizer.grants(run.subject)
	found.resource in grant.rule.resources
	not authorizer.matches_group(grant.rule, found)
}

_allowed(run, step) if {
	some found in _needs(run, step)
	authorizer.allows(found.request)
}

_needs(run, step) := need.of_document(run, object.union(step, object.filter(run, {"subject", "path", "source"})))

_planned := [[run, _steps(run)] | some run in array.concat(_direct, _scripted)]

_steps(run) := {{"why": "it may use another identity or cluster"}} if {
	_other_identity(run)
	not run.command.words[0] in _offline
} else := plan(run)

_other_identity(run) if {
	some name in ["kubeconfig", "token", "server", "as", "context", "user", "cluster", "client-certificate"]
	run.command.flags[name]

	# Role bindings are created with a --user of their own.
	[name, run.command.words[0]] != ["user", "create"]
}

_other_identity(run) if run.env.KUBECONFIG != ""

_other_identity(run) if [run.id, run.container] in _reconfigured

_reconfigured contains [run.id, run.container] if {
	some run in _scripted
	run.command.words[0] == "config"
	regex.match(`^(set|use)`, run.command.words[1])
}

_reconfigured contains [container.owner.id, container.path] if {
	some container in containers.judged
	some mount in container.spec.volumeMounts
	contains(mount.mountPath, "/.kube")
	some volume in container.pod.volumes
	volume.name == mount.name
	not volume.emptyDir
}

_direct := [_run(container, {
	"args": [word.value | some word in args],
	"path": args[0].path,
	"level": "required",
	"env": {name: containers.env(container, name).value | some name in ["KUBECONFIG", "POD_NAMESPACE"]},
	"inputs": {},
}) |
	some container in containers.judged
	args := _direct_args(container)
]

_direct_args(container) := array.slice(argv, 1, count(argv)) if {
	regex.match(`(^|/)kubectl$`, array.concat(_listed(container, "command"), _listed(container, "args"))[0])
	argv := containers.argv(container)
} else := containers.argv(container) if {
	strings.any_suffix_match(container.image.names, _kubectl_images)
	_listed(container, "command") == []
	not regex.match(`^(/|\./|-e?c$|(ba)?sh$)`, _listed(container, "args")[0])
}

# Their entry point is kubectl.
_kubectl_images := ["kubectl", "gatekeeper-crds", "secrets-store/driver-crds", "ratify-crds"]

_listed(container, field) := [word | some word in container.spec[field]]

_scripted := [_run(container, object.union({"env": {}, "inputs": {}}, command)) |
	some command in host.facts.commands
	command.id in host.judged_ids
	command.args
	container := _container_of(command, host.judged_by_id[command.id])
]

# A Tekton step is not in the object that runs it, so the CLI says who it runs as.
_container_of(command, owner) := {
	"owner": owner,
	"path": command.container,
	"spec": {},
	"namespace": namespace,
	"subject": subjects.user(namespace, command.runs_as.name),
} if {
	namespace := _first_set([command.runs_as.namespace, owner.namespace])
} else := [container | some container in containers.of(owner); container.path == command.container][0]

_run(container, written) := object.union(placed, {
	"id": container.owner.id,
	"container": container.path,
	"subject": container.subject,
	"command": command,
	"namespace": _first_set([
		flag(command, "namespace"),
		object.get(placed.env, "POD_NAMESPACE", ""),
		container.namespace,
	]),
	"files": {file.path: file.text | command.flags.filename; some file in _files(container)},
	"directory": text.or_empty(object.get(container.spec, "workingDir", "")),
}) if {
	own := {"${RBACLINT_OWN_NAMESPACE}": trim(json.marshal(container.namespace), `"`)}
	placed := json.unmarshal(strings.replace_n(own, json.marshal(written)))
	command := parse(placed.args)
}

# Two mounts may claim one path.
_files(container) := {file.path: max({other | some other in found; other.path == file.path}) |
	found := [object.filter(mounted, {"path", "text"}) | some mounted in containers.files(container)]
	some file in found
}

_first_set(values) := [value | some value in values; value != ""][0]

_quoted(run) := sprintf("`kubectl %s`", [concat(" ", array.concat(
	array.slice([word | some word in run.command.words; not contains(word, "=")], 0, 4),
	[concat(" ", ["-f", regex.replace(file, `://.*/`, "://.../")]) | file := run.command.flags.filename[0]],
))])
