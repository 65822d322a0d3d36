# METADATA
# title: Rules that aggregation will overwrite
# description: |
#   The control plane owns the `rules` of a ClusterRole that has an `aggregationRule`, and replaces them with those of
#   the roles that it selects. Rules written beside it last only until a selected role has any.
# custom:
#   severity: warning
#   example: |
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: ClusterRole
#     metadata: {name: app-read, labels: {example.com/to-app: "true"}}
#     rules:
#       - {apiGroups: [""], resources: [pods], verbs: [get]}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: ClusterRole
#     metadata: {name: app}
#     aggregationRule:
#       clusterRoleSelectors:
#         - matchLabels: {example.com/to-app: "true"}
#     rules:
#       - {apiGroups: [""], resources: [services], verbs: [get]}
#   fix:
#     from: "rules:\n  - {apiGroups: [\"\"], resources: [services], verbs: [get]}"
#     to: "rules: []"
package rbaclint.rules.grants["aggregation-overwrites-rules"]

import data.rbaclint.authorizer.roles
import data.rbaclint.diagnose.grants
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), role, ["rules", min(object.keys(lost))], {
	"message": sprintf("%s has an aggregationRule, so its own rules for %s will be overwritten", [
		document.label(role),
		text.listed(targets),
	]),
	"cause": "the control plane replaces such a role's rules with those of the roles that it selects",
	"remedy": "move the rules to a ClusterRole with a label that the aggregationRule selects",
	"about": targets,
	"intent": grants.intent(role, {rule | some rule in lost}),
}) if {
	some role in grants.accepted_roles
	roles.aggregated(role)
	not document.stored(role)
	count(role.object.rules) > 0
	kept := {held.rule | some held in roles.rules(role); held.role.id != role.id}
	lost := {index: rule | some index, rule in role.object.rules; not rule in kept}
	targets := {target | some rule in lost; some field in ["resources", "nonResourceURLs"]; some target in rule[field]}
}
