# METADATA
# title: Binding left on an account that nothing runs as
# description: |
#   A workload moved to an account of its own, and its binding still names `default` or the old account. Reported
#   where nothing runs as the subject, and the binding or its role is named after a workload in that namespace, or the
#   subject is `default` and the namespace has one workload. It is a note where the workload's account has other
#   bindings, since the subject may be for pods that the workload creates.
# custom:
#   severity: warning
#   not_in_gatekeeper: Pods are not synced, so it cannot tell that nothing runs as an account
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
#       - {kind: ServiceAccount, name: default, namespace: shop}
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
#     from: "name: default"
#     to: "name: app"
package rbaclint.rules.wiring["unused-subject"]

import data.rbaclint.diagnose.explain
import data.rbaclint.diagnose.owners
import data.rbaclint.diagnose.references
import data.rbaclint.diagnose.similar
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.subjects

findings contains finding.on(rego.metadata.chain(), subject.binding, ["subjects", subject.index, "name"], {
	"severity": _severity(account),
	"message": sprintf("%s names ServiceAccount %s/%s, which nothing runs as", [
		document.label(subject.binding), subject.namespace, subject.name,
	]),
	"cause": sprintf("%s runs as %s, and gets nothing from this binding", [
		document.label(workload), subjects.label(subjects.user(account.namespace, account.name)),
	]),
	"remedy": explain.account_subject(account),
	"about": {concat("/", [subject.namespace, subject.name])},
	"related": [document.at(workload, document.account(workload).path)],
	"intent": references.intent_for(subject.binding, account),
}) if {
	some binding in host.judged.binding
	some subject in subjects.accounts(binding)
	similar.unused(subject.namespace, subject.name)
	not host.problems[binding.id]
	_left_behind(subject)
	workload := _meant_workloads(subject)[0]
	account := _account(workload)
}

# A subject that no account answers to is subject-not-found's to report.
_left_behind(subject) if {
	not similar.external("ServiceAccount", subject.namespace, subject.name)
	not _serves_a_workload(subject.binding)
	_exists(subject)
}

_exists(subject) if subject.name == "default"

_exists(subject) if host.find("account", subject.namespace, subject.name)

_serves_a_workload(binding) if {
	some subject in subjects.accounts(binding)
	host.runs_as(subject.namespace, subject.name) != []
} else := false

_meant_workloads(subject) := array.concat(
	[workload | some workload in candidates; not _bound(_account(workload))],
	candidates,
) if {
	candidates := [workload | some workload in _candidates(subject); _could_use_it(workload)]
}

_candidates(subject) := named if {
	named := [workload |
		some name in [subject.binding.name, subject.binding.object.roleRef.name]
		match := owners.named_after(name, subject.namespace)
		_close_enough(match, subject)
		some id in match.ids
		workload := host.judged_by_id[id]
	]
	named != []
} else := workloads if {
	subject.name == "default"
	workloads := host.within("workload", subject.namespace)
	count(workloads) == 1
	not _bound(_account(workloads[0]))
}

# An account such as `app-runner`, with a binding of that name, is there for something else.
_close_enough(match, _) if match.exact

_close_enough(_, subject) if subject.name == "default"

_could_use_it(workload) if {
	document.account(workload).name != "default"
	pod := object.get(workload.object, document.pod_path(workload.kind), {})
	object.get(pod, "automountServiceAccountToken", true) != false
}

_account(workload) := {"namespace": workload.namespace, "name": document.account(workload).name}

_bound(account) if references.bound(subjects.user(account.namespace, account.name))

_severity(account) := "note" if _bound(account)

else := "warning"
