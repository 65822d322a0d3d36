# METADATA
# title: Workload that runs as default beside its own account
# description: |
#   A pod spec without `serviceAccountName` runs as `default`, which has no rights. Reported where the namespace has
#   an account with bindings that nothing runs as, and either its name or labels match the workload's, or the workload
#   is the only one there.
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
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#   fix:
#     from: "restartPolicy: Never"
#     to: "restartPolicy: Never\n      serviceAccountName: app"
package rbaclint.rules.wiring["default-account"]

import data.rbaclint.authorizer
import data.rbaclint.diagnose.references
import data.rbaclint.diagnose.similar
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.subjects

findings contains finding.on(rego.metadata.chain(), workload, used.path, {
	"message": sprintf(
		"%s runs as the default account, while %s is unused",
		[document.label(workload), document.label(own)],
	),
	"cause": "its pod spec has no serviceAccountName, and nothing is bound to default",
	"remedy": sprintf("set serviceAccountName: %s in the pod spec", [own.name]),
	"about": {own.name},
	"related": [document.at(own, [])],
	"intent": {"holders": [{"subject": username, "namespace": grant.binding.namespace, "rules": [grant.rule]} |
		some grant in authorizer.grants(subjects.user(own.namespace, own.name))
		not grant.binding.builtin
	]},
	"edits": [finding.assignment(workload, path, own.name) | count(spare) == 1; _related(workload, own)],
}) if {
	some workload in host.judged.workload
	used := document.account(workload)
	used.name == "default"
	not _helm_test(workload)
	pod_path := document.pod_path(workload.kind)
	object.get(workload.object, array.concat(pod_path, ["automountServiceAccountToken"]), true) != false
	username := subjects.user(workload.namespace, "default")
	not references.bound(username)
	spare := _spare_accounts(workload)
	own := spare[0]
	path := array.concat(pod_path, ["serviceAccountName"])
}

# A chart's test has the chart's labels, and most only call its Service.
_helm_test(workload) if document.annotation_items(workload, "helm.sh/hook") & {"test", "test-success"} != set()

_spare_accounts(workload) := [account |
	some account in _unused_accounts(workload.namespace)
	_meant_for(workload, account)
]

_unused_accounts(namespace) := [account |
	some account in host.within("account", namespace)
	account.name != "default"
	similar.unused(namespace, account.name)
	references.bound(subjects.user(namespace, account.name))
]

_meant_for(workload, account) if _related(workload, account)

_meant_for(workload, _) if count(host.within("workload", workload.namespace)) == 1

_related(workload, account) if regex.replace(account.name, `-(sa|service-?account|account)$`, "") == workload.name

_related(workload, account) if references.same_labels(workload, account)
