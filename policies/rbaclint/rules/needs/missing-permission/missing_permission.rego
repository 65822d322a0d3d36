# METADATA
# title: Request that nothing allows
# description: |
#   A request that the workload is known to make is denied. Needs come from profiles, kubectl commands, the
#   `rbaclint/needs` annotation, `--needs-from` and `--source`. It is an error where the request is required and the
#   subject's rights are all in the input, and otherwise a warning. It is a note where the request follows a discovery
#   probe for an API that the install does not mention.
# custom:
#   severity: error
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [pods], verbs: [list, delete]}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: RoleBinding
#     metadata: {name: app, namespace: shop}
#     roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
#     subjects:
#       - {kind: ServiceAccount, name: app, namespace: shop}
#     ---
#     apiVersion: batch/v1
#     kind: Job
#     metadata:
#       name: app
#       namespace: shop
#       annotations:
#         rbaclint/needs: list,deletecollection pods
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: app
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#   fix:
#     from: "list, delete]"
#     to: "list, deletecollection]"
package rbaclint.rules.needs["missing-permission"]

import data.rbaclint.document
import data.rbaclint.needs

findings contains needs.report(rego.metadata.chain(), group, message) if {
	some group in needs.causes("other")
	message := concat(" ", [document.label(needs.owner(group)), _fault(group)])
}

_fault(group) := sprintf("cannot start %s", [regex.replace(lead.evidence, ` \([^()]*\)$`, "")]) if {
	min(group).severity == "error"
	lead := needs.lead(group)
	lead.reached_from
	startswith(lead.evidence, "its cache")
	count({gap.need.request.resource | some gap in group; gap.need.request.verb == "watch"}) == 1
} else := sprintf("%s permission for %s", [needs.lacks(group), needs.evidence(group)])
