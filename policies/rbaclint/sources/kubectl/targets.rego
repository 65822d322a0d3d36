package rbaclint.sources.kubectl

import data.rbaclint.catalog
import data.rbaclint.util.text

# A target has a `resource`, a `namespace`, and a `name` unless it is found by listing; or `why` it is not known.
# It has both where only the account's roles hint at what it is.
_targets(run, operands) := {{"why": "a kustomization in the container cannot be read"}} if {
	run.command.flags.kustomize
} else := {target | some file in run.command.flags.filename; some target in _in_file(run, file)} if {
	run.command.flags.filename
} else := {_pair(run, operand) | some operand in operands} if {
	contains(operands[0], "/")
} else := {_target(run, kind, name) | some kind in _kinds(operands[0]); some name in _names(run, operands)} if {
	operands != []
} else := {{"why": "it names no object"}}

_pair(run, operand) := _target(run, parts[0], {"name": parts[1]}) if {
	parts := split(operand, "/")
	count(parts) == 2
} else := {"why": sprintf("the kind of %q is not known", [operand])}

_kinds("all") := ["po", "rc", "svc", "ds", "deploy", "rs", "sts", "hpa", "cj", "job"]

_kinds(list) := split(list, ",") if list != "all"

_names(run, operands) := [{"name": name} | some name in array.slice(operands, 1, count(operands))] if {
	count(operands) > 1
	not _selects(run)
} else := [{}]

_selects(run) if {
	some name in ["selector", "field-selector", "all"]
	_on(run, name)
}

_target(run, kind, known) := object.union(_hint_for_kind(run, kind, known), {"why": why}) if {
	not _resolved(kind)
	why := sprintf("the kind %q is not known", [kind])
} else := {"why": sprintf("the namespace %q is not known", [target.namespace])} if {
	found := _resolved(kind)
	not catalog.cluster_scoped(found.group, found.resource)
	target := _placed(run, known)
	not _has_known_namespace(target)
} else := object.union(_placed(run, known), {"resource": catalog.spell(found.group, found.resource)}) if {
	found := _resolved(kind)
}

_has_known_namespace(target) if regex.match(`^[-a-z0-9]*$`, target.namespace)

_resolved(kind) := catalog.resolve(kind) if not text.unresolved(kind)

_placed(run, known) := object.union({"namespace": ""}, known) if {
	_on(run, "all-namespaces")
	not known.name
} else := object.union({"namespace": run.namespace}, known)

_in_file(run, file) := _created(run, parse(run.inputs[file].args)) if {
	parse(run.inputs[file].args).words[0] == "create"
} else := {target | some content in contents; some target in _in_text(run, content)} if {
	contents := _contents(run, file)
	contents != set()
} else := {object.union(_hint_for_file(run, file), {"why": "the objects that it reads are not in the input"})}

_contents(run, file) := {run.inputs[file].text} if {
	run.inputs[file].text
} else := {content |
	given := _absolute(run, trim_suffix(trim_prefix(file, "./"), "/"))
	some path, content in run.files
	_reads(given, path)
}

_absolute(_, file) := file if startswith(file, "/")

_absolute(run, file) := concat("/", [trim_suffix(run.directory, "/"), file]) if not startswith(file, "/")

_reads(given, path) if given == path

_reads(given, path) if {
	startswith(path, given)
	regex.match(`^/[^/]+\.(ya?ml|json)$`, trim_prefix(path, given))
}

_in_text(run, content) := {target |
	some part in regex.split(`(?m)^---.*$`, regex.replace(content, `\$\{(\w*)[^}]*\}`, "$$$1"))
	some obj in _objects(part)
	target := _of_object(run, obj)
}

_objects(part) := ["unreadable"] if {
	not yaml.is_valid(part)
} else := parsed.items if {
	parsed := yaml.unmarshal(part)
	is_array(parsed.items)
} else := {yaml.unmarshal(part)} - {null}

_of_object(run, obj) := _target(run, concat(".", [obj.kind, _version_first(obj.apiVersion)]), object.union_n([
	{"name": _first_set([text.or_empty(object.get(obj.metadata, "name", "")), "$name"])},
	{"namespace": namespace | namespace := text.or_empty(obj.metadata.namespace); namespace != ""},
	{"versioned": true | obj.metadata.resourceVersion},
])) if {
	is_string(obj.kind)
	is_string(obj.apiVersion)
	is_object(obj.metadata)
} else := {"why": "what it is given cannot be read as Kubernetes objects"}

_version_first(api_version) := concat(".", array.reverse(split(api_version, "/")))

# What `kubectl create KIND [TYPE] NAME` makes. Its namespace is in what it prints only if -n gave one.
_created(run, command) := {_target(run, command.words[1], object.union(
	{"name": array.reverse(command.words)[0]},
	{"namespace": namespace | namespace := flag(command, "namespace"); namespace != ""},
))} if {
	count(command.words) > 2
} else := {{"why": "what it creates is not known"}}
