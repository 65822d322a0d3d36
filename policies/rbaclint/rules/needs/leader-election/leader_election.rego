# METADATA
# title: Leader election without its lock
# description: |
#   Leader election needs `get`, `create` and `update` on a Lease in the lock's namespace. Without them the pod stays
#   Running and does nothing. It is known from a profile or from flags such as `--leader-elect`. It is a warning where
#   only a role suggests an election, or where a ConfigMap or Endpoints lock is granted and the binary may be an old
#   one.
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
#       - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, update]}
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
#     metadata: {name: app, namespace: shop}
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: app
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#               args: [--leader-elect]
#   fix:
#     from: "get, update"
#     to: "get, create, update"
package rbaclint.rules.needs["leader-election"]

import data.rbaclint.document
import data.rbaclint.needs

findings contains needs.report(rego.metadata.chain(), group, sprintf("%s %s permission on the lock for %s", [
	document.label(needs.owner(group)), needs.lacks(group), needs.evidence(group),
])) if {
	some group in needs.causes("election")
}
