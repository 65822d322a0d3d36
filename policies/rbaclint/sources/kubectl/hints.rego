package rbaclint.sources.kubectl

import data.rbaclint.authorizer
import data.rbaclint.catalog

_crds := "customresourcedefinitions.apiextensions.k8s.io"

# A chart's hook often applies CRDs from a folder of its image. A sample of a custom resource may lie beside them.
_hint_for_file(run, file) := {"resource": _crds, "namespace": "", "name": "$name"} if {
	regex.match(`(^|[^a-z])crds?([^a-z]|$)`, lower(file))
	not regex.match(`[-_]cr\.ya?ml$`, file)
	_named_by_roles(run, catalog.parse(_crds)) != set()
} else := {}

# Its scope is not known, but a request in the namespace is allowed wherever one at the cluster scope is.
_hint_for_kind(run, kind, known) := object.union(target, {"resource": resource}) if {
	[resource] := sort(_named_by_roles(run, catalog.parse(kind)))
	target := _placed(run, known)
	_has_known_namespace(target)
} else := {}

_named_by_roles(run, written) := {catalog.spell(group, written.resource) |
	some grant in authorizer.grants(run.subject)
	not grant.role.builtin
	written.resource in grant.rule.resources
	some group in grant.rule.apiGroups
	contains(group, ".")
	written.group in {"", group}
}

# Helm installs a chart's CRDs before its hooks run, so a hook may well do without `create`.
_hinted_steps(run, name, target) := {object.union({"level": "likely"}, step) |
	target.resource
	some step in _on_target(run, name, target)
	[name, object.get(step, "verbs", [])] != ["apply", ["create"]]
}
