# METADATA
# title: Cluster-scoped kind granted only through RoleBindings
# description: |
#   A RoleBinding confines a ClusterRole to the binding's namespace, so the role's rules for cluster-scoped kinds and
#   non-resource URLs grant nothing through it. Reported where no ClusterRoleBinding gives the binding's subjects the
#   same role, and no other role takes it in by aggregation.
# custom:
#   severity: warning
#   order_dependent: true
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: ClusterRole
#     metadata: {name: app}
#     rules:
#       - {apiGroups: [""], resources: [nodes], verbs: [get, list]}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: RoleBinding
#     metadata: {name: app, namespace: shop}
#     roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: app}
#     subjects:
#       - {kind: ServiceAccount, name: app, namespace: shop}
#   fix:
#     from: "kind: RoleBinding\nmetadata: {name: app, namespace: shop}"
#     to: "kind: ClusterRoleBinding\nmetadata: {name: app}"
package rbaclint.rules.grants["cluster-role-bound-in-namespace"]

import data.rbaclint.authorizer.roles
import data.rbaclint.diagnose.grants
import data.rbaclint.diagnose.unread
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), binding, ["kind"], {
	"message": sprintf("%s cannot grant the cluster-scoped %s of %s", [
		document.label(binding), text.listed(kinds), document.label(role),
	]),
	"cause": "a RoleBinding confines a ClusterRole to its own namespace, and no ClusterRoleBinding binds this role",
	"remedy": "make it a ClusterRoleBinding, or move those rules to a ClusterRole that one binds",
	"about": kinds,
	"related": [document.at(role, min(entries).path)],
	"intent": {"binding": binding.id, "rules": {entry.rule | some entry in entries}},
}) if {
	some binding in host.judged.binding
	binding.kind == "RoleBinding"
	not host.problems[binding.id]
	role := roles.of(binding)
	role.kind == "ClusterRole"
	entries := _dead_entries(role)
	entries != set()
	_first_of_only_role_bindings(binding, role)
	kinds := {entry.spelling | some entry in entries}
}

# Built-in roles such as `admin` are made to be bound in a namespace; those with nothing else to give are not.
_dead_entries(role) := grants.cluster_scoped_entries(role) | _urls(role) if {
	not role.builtin
	not role.object.metadata.labels["kubernetes.io/bootstrapping"]
} else := entries if {
	entries := grants.cluster_scoped_entries(role)
	count(entries) == count([resource | some rule in role.object.rules; some resource in rule.resources])
}

_urls(role) := {{"path": ["rules", index, "nonResourceURLs"], "spelling": url, "rule": {}} |
	some index, rule in role.object.rules
	some url in rule.nonResourceURLs
}

_first_of_only_role_bindings(_, role) if startswith(role.name, "system:")

_first_of_only_role_bindings(binding, role) if {
	[binding.namespace, binding.name] == _first_binding(role.name)
	not roles.selected(role)
	not unread.may_exist("ClusterRoleBinding", "")
}

# A ClusterRoleBinding, having no namespace, sorts first.
_first_binding(name) := min({[binding.namespace, binding.name] | some binding in host.bindings_to("", name)})
