# METADATA
# title: Account with grants but no token
# description: |
#   With `automountServiceAccountToken: false` on the pod, or on the account and not overridden by the pod, the
#   containers have no credentials and the account's grants go unused. It is an error where the workload has a known
#   required need. A projected token, a volume at the token's path or a kubeconfig counts as a token.
# custom:
#   severity: warning
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     automountServiceAccountToken: false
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
#     metadata: {name: app, namespace: shop}
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: app
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#   fix:
#     from: "Token: false"
#     to: "Token: true"
package rbaclint.rules.wiring["token-not-mounted"]

import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.needs
import data.rbaclint.subjects
import data.rbaclint.workload.tokens

findings contains finding.on(rego.metadata.chain(), workload, _path(workload), {
	"severity": finding.error_if(required),
	"message": sprintf("%s has no token for %s", [document.label(workload), subjects.label(username)]),
	"cause": sprintf("automountServiceAccountToken is false on %s, and no volume supplies a token", [
		document.label(tokens.switched_off_on(workload)),
	]),
	"remedy": "set automountServiceAccountToken: true in the pod spec, or project a token into it",
	"about": {name},
	"related": [document.at(tokens.switched_off_on(workload), ["automountServiceAccountToken"]) |
		tokens.switched_off_on(workload).class == "account"
	],
}) if {
	some workload in host.judged.workload
	tokens.missing(workload)
	name := document.account(workload).name
	username := subjects.user(workload.namespace, name)
	required := [username, workload.id] in _required
	_matters(required, workload.namespace, name)
}

_matters(true, _, _)

_matters(_, namespace, name) if tokens.unused_grants(namespace, name)

_required := {[need.request.subject, need.id] | some need in needs.known; need.level == "required"}

_path(workload) := array.concat(document.pod_path(workload.kind), ["automountServiceAccountToken"]) if {
	tokens.switched_off_on(workload).class == "workload"
} else := document.account(workload).path
