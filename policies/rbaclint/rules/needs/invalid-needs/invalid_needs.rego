# METADATA
# title: Declared need that cannot be read
# description: |
#   A line of the `rbaclint/needs` annotation does not follow `VERBS RESOURCES [named NAME] [in NAMESPACES |
#   cluster-wide] [optional]`, or names a verb or resource that does not exist. That line is not checked.
# custom:
#   severity: warning
#   single_object: true
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: Role
#     metadata: {name: app, namespace: shop}
#     rules:
#       - {apiGroups: [""], resources: [pods], verbs: [list]}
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
#         rbaclint/needs: lsit pods
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: app
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#   fix:
#     from: "lsit"
#     to: "list"
package rbaclint.rules.needs["invalid-needs"]

import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.sources.declared

findings contains finding.on(rego.metadata.chain(), workload, declaration.path, {
	"message": sprintf("%s declares a need that cannot be checked", [document.label(workload)]),
	"cause": declaration.parsed.problem,
	"remedy": "correct that line of rbaclint/needs",
	"about": {declaration.parsed.problem},
}) if {
	some declaration in declared.declarations
	workload := host.judged_by_id[declaration.id]
}
