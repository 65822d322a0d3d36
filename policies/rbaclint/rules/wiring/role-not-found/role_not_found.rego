# METADATA
# title: roleRef that resolves to nothing
# description: |
#   The API server accepts a binding to a role that does not exist, and it grants nothing. The role may be installed
#   elsewhere: if so, pass it with `--context` or list it under `external` in the config file. Where the input has a
#   similar name (a typo, a prefix, the other kind, another namespace), the finding names it, and needs that the binding
#   was to meet are errors. One of OpenShift's built-in roles is a note.
# custom:
#   severity: warning
#   order_dependent: true
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app-reader, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [pods], verbs: [get]}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: RoleBinding
#     metadata: {name: app, namespace: shop}
#     roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app-raeder}
#     subjects:
#       - {kind: ServiceAccount, name: app, namespace: shop}
#   fix:
#     from: "app-raeder"
#     to: "app-reader"
package rbaclint.rules.wiring["role-not-found"]

import data.rbaclint.authorizer.roles
import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.similar
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.subjects

findings contains finding.on(rego.metadata.chain(), binding, ["roleRef", "name"], object.union(_explanation(binding), {
	"message": sprintf("%s refers to %s %q, which %s", [document.label(binding), ref.kind, ref.name, _absence]),
	"about": {ref.name},
})) if {
	some binding in host.judged.binding
	not host.problems[binding.id]
	not roles.of(binding)
	not similar.external_role(binding)

	# A role that is there but refused has a finding of its own.
	[namespace, name] := subjects.role_key(binding)
	host.definitions("role", namespace, name) == []
	ref := binding.object.roleRef
}

default _absence := "was not found"

_absence := "does not exist" if host.complete

_built_into_openshift(name) if startswith(name, "system:openshift:")

_built_into_openshift(name) if name in {
	"cluster-monitoring-view", "cluster-reader", "self-provisioner",
	"system:deployer", "system:image-builder", "system:image-puller", "system:image-pusher",
}

_differences := {
	"kind": "is of the other kind",
	"namespace": "is in another namespace, and a RoleBinding finds a Role only in its own",
	"spelling": "differs by one character",
	"prefix": "differs by a prefix, and nothing binds it",
}

_explanation(binding) := {
	"severity": "note",
	"cause": "OpenShift has that role built in, and other clusters do not",
	"remedy": "on OpenShift, nothing is wrong",
} if {
	binding.object.roleRef.kind == "ClusterRole"
	_built_into_openshift(binding.object.roleRef.name)
} else := {
	"cause": sprintf("%s %s", [document.label(meant.role), _differences[meant.differs]]),
	"remedy": explain.role_reference_remedy(binding, meant.role, meant.differs),
	"related": [document.at(meant.role, [])],
	"intent": {"binding": binding.id, "rules": {held.rule | some held in roles.rules(meant.role)}},
	"edits": _edits(binding, meant),
} if {
	meant := similar.role(binding)
} else := {
	"cause": "a binding to a missing role is accepted, and grants nothing",
	"remedy": "add the role or correct the name; if it is installed elsewhere, pass it with --context",
}

_edits(binding, meant) := [finding.replacement(binding, ["roleRef", "name"], meant.role.name)] if {
	meant.differs in {"spelling", "prefix"}
	not meant.role.builtin
	meant.alone
} else := [finding.replacement(binding, ["roleRef", "kind"], meant.role.kind)] if {
	[meant.differs, binding.kind] == ["kind", "RoleBinding"]
	meant.role.namespace in {"", binding.namespace}
} else := []
