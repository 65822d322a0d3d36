# METADATA
# title: Cluster-scoped kind in a Role
# description: |
#   A Role applies inside one namespace, and a request for a cluster-scoped kind is in none. The API server accepts
#   the rule, and it grants nothing. `kubectl auth can-i` hides this, because it sends the current namespace.
#
#   A Role can grant `get`, `update`, `patch` and `delete` on its own Namespace, and `bind` and `use`, so those are
#   not reported.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [pods, nodes], verbs: [get, list]}
#   fix:
#     from: "pods, nodes"
#     to: "pods"
package rbaclint.rules.grants["cluster-scoped-in-role"]

import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), role, min(entries).path, {
	"message": sprintf(
		"%s names cluster-scoped %s, which a Role cannot grant",
		[document.label(role), text.joined(kinds)],
	),
	"cause": "a Role applies only in its own namespace, and requests for cluster-scoped kinds are made outside any",
	"remedy": "grant them through a ClusterRole and a ClusterRoleBinding, or remove them if they are not needed",
	"about": kinds,
	"intent": grants.intent(role, {entry.rule | some entry in entries}),
}) if {
	some role in grants.accepted_roles
	role.kind == "Role"
	entries := grants.cluster_scoped_entries(role)
	kinds := {entry.spelling | some entry in entries}
}
