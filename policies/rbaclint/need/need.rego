# METADATA
# description: |
#   Builds needs. A need is one `request` of the document `id`, with its `evidence`, the `path` to that, and a `level`:
#
#   - `required`, where the workload cannot do its job without it;
#   - `likely`, where it would be required but the input does not prove that it is made;
#   - `optional`, where the workload goes on without it.
package rbaclint.need

import data.rbaclint.authorizer
import data.rbaclint.catalog
import data.rbaclint.workload.containers

# METADATA
# description: |
#   The needs of a container for a spec: every one of its `verbs`, on every one of its `resources` (in kubectl's
#   spelling, or URL paths), in every one of its `namespaces` (the empty one is the cluster scope; the default is the
#   pod's). `evidence` completes "lacks permission for ...". A spec may also have:
#
#   - `level` (default `required`), `path`, and `subject` where it is not the container's;
#   - `name`, or `any_name` where the request has a name that the manifests do not show;
#   - `also`, other resources that would do in place of the one asked for;
#   - `purpose`, which is `election` for a lock;
#   - `anywhere`, where the namespace is not known, so that a grant in any one will do;
#   - `from`, `reached_from`, `condition`, `probe` and `escalation`, as on a profile's entry;
#   - `narrow`, how to keep the workload to one namespace, with `%s` for that namespace.
of(container, spec) := of_document(container.owner, object.union_n([
	{"subject": container.subject, "path": array.concat(container.path, ["image"])},
	spec,
	{"level": "likely" | not containers.plain(container); object.get(spec, "level", "required") == "required"},
]))

# METADATA
# description: The same as `of`, for any document. The spec must give `subject` and `path`.
of_document(doc, spec) := {object.union_n([common, {"request": request}, _instead(spec, request, namespace)]) |
	common := object.union(
		{"id": doc.id, "level": "required", "purpose": ""},
		object.filter(spec, _carried),
	)
	some resource in spec.resources
	some namespace in object.get(spec, "namespaces", [doc.namespace])
	target := _target(resource, namespace, object.get(spec, "name", ""), object.get(spec, "any_name", false))
	some verb in spec.verbs
	request := _request(target, spec.subject, verb)
}

_carried := {
	"level", "path", "evidence", "purpose", "narrow", "also", "anywhere", "source",
	"from", "reached_from", "condition", "probe", "escalation",
}

# A rule is held where its role is, even for a cluster-scoped kind. `escalate` there does in place of any rule.
_instead(spec, request, namespace) := {"instead": [object.union(request, {"namespace": namespace}), escalate]} if {
	escalate := _request(
		{"group": "rbac.authorization.k8s.io", "resource": spec.escalation, "name": "", "namespace": namespace},
		spec.subject,
		"escalate",
	)
} else := {}

_target(resource, _, _, _) := {"group": "", "resource": "", "name": "", "namespace": "", "path": resource} if {
	startswith(resource, "/")
}

_target(resource, namespace, name, any_name) := object.union_n([
	parsed,
	{"name": name, "namespace": _scope(parsed, namespace)},
	{"any_name": true | any_name},
]) if {
	parsed := catalog.parse(resource)
}

_scope(parsed, namespace) := "" if catalog.cluster_scoped(parsed.group, parsed.resource)

else := namespace

_request(target, subject, verb) := authorizer.normal(request) if {
	catalog.parent(target.resource) == "namespaces"
	request := object.union(target, {"subject": subject, "verb": verb})
} else := object.union(target, {"subject": subject, "verb": verb})

# METADATA
# description: A request on an object of any name. A plain `create` never has one.
request_on_any(subject, verb, resource, namespace) := _request(
	_target(resource, namespace, "", verb != "create"),
	subject,
	verb,
)

# METADATA
# description: Says what could not be checked at a place in a document, and why.
unchecked(doc, path, what, why) := {"id": doc.id, "path": path, "what": what, "why": why}
