# METADATA
# title: Workload whose ServiceAccount is missing
# description: |
#   A pod whose ServiceAccount does not exist is never created. Also checked: custom resources that name an account
#   for the pods that their operator makes. It is an error where the cluster was read, or where an account that
#   nothing uses has nearly that name in the same namespace; otherwise the account may be created elsewhere.
# custom:
#   severity: warning
#   order_dependent: true
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: worker, namespace: shop}
#     ---
#     apiVersion: batch/v1
#     kind: Job
#     metadata: {name: app, namespace: shop}
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: wroker
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#   fix:
#     from: "wroker"
#     to: "worker"
package rbaclint.rules.wiring["account-not-found"]

import data.rbaclint.diagnose.references
import data.rbaclint.diagnose.similar
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host

findings contains finding.on(rego.metadata.chain(), use.doc, use.path, object.union(_explanation(use), {
	"message": sprintf("%s runs as ServiceAccount %s/%s, which was not found", [
		document.label(use.doc), use.doc.namespace, use.name,
	]),
	"about": {use.name},
})) if {
	some use in references.account_uses
	not similar.account_exists(use.doc.namespace, use.name)
	host.definitions("account", use.doc.namespace, use.name) == []
}

_explanation(use) := {
	"severity": _severity(use, meant),
	"cause": sprintf("a pod is not created without its account; nothing uses %s", [document.label(meant.account)]),
	"remedy": _remedy(use, meant),
	"related": [document.at(meant.account, [])],
	"edits": [finding.replacement(use.doc, use.path, meant.account.name) |
		count(spare) == 1
		meant.differs != "namespace"
	],
} if {
	spare := similar.unused_accounts(use.doc.namespace, use.name)
	meant := spare[0]
} else := {
	"severity": _severity(use, {}),
	"cause": "a pod is not created without its account",
	"remedy": "create the account or correct the name; if it is created elsewhere, pass it with --context",
}

_severity(use, meant) := "error" if {
	use.doc.class == "workload"
	host.complete
} else := "error" if {
	use.doc.class == "workload"
	meant.differs == "spelling"
} else := "warning"

_remedy(use, meant) := sprintf("create the account in %q", [use.doc.namespace]) if meant.differs == "namespace"

else := sprintf("name the account %q", [meant.account.name])
