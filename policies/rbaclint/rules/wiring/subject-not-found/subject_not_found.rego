# METADATA
# title: ServiceAccount subject that resolves to nothing
# description: |
#   The binding names a ServiceAccount that is not in the input and that no cluster supplies by itself. It may be
#   created elsewhere: if so, pass it with `--context` or list it under `external` in the config file. Where an
#   account of nearly that name is there, the finding names it.
# custom:
#   severity: warning
#   order_dependent: true
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: worker, namespace: shop}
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
#       - {kind: ServiceAccount, name: wroker, namespace: shop}
#   fix:
#     from: "wroker"
#     to: "worker"
package rbaclint.rules.wiring["subject-not-found"]

import data.rbaclint.authorizer
import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.references
import data.rbaclint.diagnose.similar
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.index

findings contains finding.on(rego.metadata.chain(), subject.binding, ["subjects", subject.index, "name"], object.union(
	_explanation(subject),
	{
		"message": sprintf("%s names ServiceAccount %s/%s, which was not found", [
			document.label(subject.binding), subject.namespace, subject.name,
		]),
		"about": {concat("/", [subject.namespace, subject.name])},
	},
)) if {
	some subject in references.loose_subjects
	not _misplaced(subject)

	# Where a workload or a custom resource runs as the missing account, that is the finding.
	host.runs_as(subject.namespace, subject.name) == []
	not [subject.namespace, subject.name] in references.used_by_custom_resources
}

findings contains finding.on(rego.metadata.chain(), binding, ["subjects", position, "kind"], {
	"message": sprintf("%s names the %s %q, which is not %s", [
		document.label(binding), subject.kind, subject.name, document.label(account),
	]),
	"cause": "an account's user name is system:serviceaccount:NAMESPACE:NAME, and nothing else binds this account",
	"remedy": explain.account_subject(account),
	"about": {subject.name},
	"related": [document.at(account, [])],
}) if {
	some binding in host.judged.binding
	some position, subject in binding.object.subjects
	subject.kind in {"User", "Group"}
	some account in host.named("account", regex.replace(subject.name, `^.*:`, ""))
	subjects.key(subject, binding.namespace) in subjects.mistaken_keys(account.namespace, account.name)
	not references.bound(subjects.user(account.namespace, account.name))
}

# That is subject-namespace's to report.
_misplaced(subject) if references.meant_account(subject).differs == "namespace"

_explanation(subject) := object.union(references.meant_details(subject, meant), {
	"cause": sprintf("%s has nearly that name, and this binding does not name it", [document.label(meant.account)]),
	"remedy": sprintf("set the subject's name to %q", [meant.account.name]),
	"edits": [finding.replacement(subject.binding, ["subjects", subject.index, "name"], meant.account.name) | meant.alone],
}) if {
	meant := references.meant_account(subject)
} else := object.union(made_elsewhere, {"severity": "note"}) if {
	made_elsewhere := _made_elsewhere(subject)
} else := {
	"cause": sprintf("%s names that account too, but nothing in the input creates it", [document.label(user)]),
	"remedy": "create the account; if it is created elsewhere, pass it with --context",
} if {
	user := host.judged_by_id[min(similar.named_by_custom_resources[[subject.namespace, subject.name]])]
} else := {
	"cause": "nothing in the input creates that account or runs as it",
	"remedy": "create the account or remove the subject; if it is created elsewhere, pass it with --context",
}

_made_elsewhere(subject) := {
	"cause": sprintf("the operator of %s probably creates it", [document.label(owner)]),
	"remedy": "if it does, nothing is wrong",
} if {
	owner := host.judged_by_id[min(_owners(subject))]
} else := {
	"cause": "cert-manager's own install makes it, and a DNS webhook or an issuer only adds to its rights",
	"remedy": "if cert-manager runs as that account, nothing is wrong",
} if {
	[subject.namespace, subject.name] == ["cert-manager", "cert-manager"]
} else := {
	"cause": sprintf("%s may create accounts there, and probably creates this one", [document.label(maker)]),
	"remedy": "if it does, nothing is wrong",
} if {
	not similar.named_by_custom_resources[[subject.namespace, subject.name]]
	maker := _account_makers(subject.namespace)[0]
}

# A wildcard or a built-in role says nothing of what a workload does.
_account_makers(namespace) := [workload |
	some workload in host.within("workload", namespace)
	subject := subjects.user(namespace, document.account(workload).name)
	request := {"subject": subject, "verb": "create", "resource": "serviceaccounts", "namespace": namespace}
	some grant in authorizer.allowing(authorizer.normal(request))
	not grant.role.builtin
	"serviceaccounts" in grant.rule.resources
]

# Operators name an account after the resource and its kind: `logs-collector` for OpenTelemetryCollector `logs`.
_owners(subject) := {id |
	some word in split(subject.name, "-")
	count(word) > 3
	before := trim_suffix(subject.name, concat("", ["-", word]))
	after := trim_prefix(subject.name, concat("", [word, "-"]))
	some name in ({before, after} - {subject.name})
	some id in _custom_by_name[[subject.namespace, name]]
	endswith(lower(host.judged_by_id[id].kind), word)
}

_custom_by_name := index.of({[[doc.namespace, doc.name], doc.id] | some doc in host.install.custom})
