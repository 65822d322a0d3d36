# METADATA
# title: Watch that is wider than its grant
# description: |
#   A watch on all namespaces is a cluster-scoped request, which only a ClusterRoleBinding can allow: RoleBindings in
#   every namespace still do not. Recognised on any image: `--all-namespaces`, `kopf run`, `WATCH_NAMESPACE` and
#   `--watch-namespace`. Where the image has no profile, the watched kinds are taken from what its own roles let it
#   list and watch.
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
#       - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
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
#               args: [--all-namespaces]
#   fix:
#     from: "--all-namespaces"
#     to: "--namespace=shop"
package rbaclint.rules.needs["watch-scope"]

import data.rbaclint.document
import data.rbaclint.needs
import data.rbaclint.util.text

findings contains needs.report(rego.metadata.chain(), group, sprintf("%s watches %s, but may only do so in %s", [
	document.label(needs.owner(group)),
	_watched(min(group).need.request.namespace),
	text.listed({text.quoted(gap.miss.binding.namespace) | some gap in group}),
])) if {
	some group in needs.causes("scope")
}

_watched(namespace) := "all namespaces" if namespace == ""

else := sprintf("namespace %q", [namespace])
