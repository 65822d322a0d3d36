# METADATA
# title: Subject in the wrong namespace
# description: |
#   A ServiceAccount is its namespace and its name together. The binding names an account that is not there, while the
#   input has one of that name in another namespace. This is the usual result of a namespace written into a manifest
#   that is then installed somewhere else.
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
#       - {apiGroups: [""], resources: [pods], verbs: [get]}
#     ---
#     apiVersion: rbac.authorization.k8s.io/v1
#     kind: RoleBinding
#     metadata: {name: app, namespace: shop}
#     roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
#     subjects:
#       - {kind: ServiceAccount, name: app, namespace: default}
#   fix:
#     from: "namespace: default"
#     to: "namespace: shop"
package rbaclint.rules.wiring["subject-namespace"]

import data.rbaclint.diagnose.references
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.subjects

findings contains finding.on(rego.metadata.chain(), subject.binding, path, object.union(details, {
	"message": sprintf("%s names ServiceAccount %s/%s, but that account is in namespace %q", [
		document.label(subject.binding), subject.namespace, subject.name, meant.account.namespace,
	]),
	"cause": sprintf("%s is another identity, and gets nothing from this binding", [document.label(meant.account)]),
	"remedy": _remedy(subject, meant.account),
	"about": {concat("/", [subject.namespace, subject.name])},
	"edits": [finding.assignment(subject.binding, path, meant.account.namespace) | meant.alone; not meant.guessed],
})) if {
	some subject in references.loose_subjects
	meant := references.meant_account(subject)
	meant.differs == "namespace"
	path := ["subjects", subject.index, "namespace"]
	details := references.meant_details(subject, meant)
}

# An account of the same name, with bindings of its own, may be another tenant's.
_remedy(subject, account) := concat("", [
	sprintf("create the account in %q, or pass it with --context; ", [subject.namespace]),
	sprintf("only if the other account is meant, set the subject's namespace to %q", [account.namespace]),
]) if {
	subject.namespace == subject.binding.namespace
	references.bound(subjects.user(account.namespace, account.name))
} else := sprintf("set the subject's namespace to %q", [account.namespace])
