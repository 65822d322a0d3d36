# METADATA
# title: A workload's role that nothing binds
# description: |
#   A role grants nothing until a binding refers to it. Reported where the role is named after a workload or its
#   account. It is a warning where the two names agree and the account has no binding at all, and otherwise a note: an
#   operator may bind the role later. Roles for people, such as `app-viewer`, are left out.
# custom:
#   severity: warning
#   not_in_gatekeeper: a role is usually created before its binding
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
#     from: "apiVersion: batch/v1"
#     to: |-
#       apiVersion: rbac.authorization.k8s.io/v1
#       kind: RoleBinding
#       metadata: {name: app, namespace: shop}
#       roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
#       subjects:
#         - {kind: ServiceAccount, name: app, namespace: shop}
#       ---
#       apiVersion: batch/v1
package rbaclint.rules.wiring["unbound-role"]

import data.rbaclint.authorizer
import data.rbaclint.diagnose.grants
import data.rbaclint.diagnose.owners
import data.rbaclint.diagnose.references
import data.rbaclint.diagnose.similar
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.subjects

findings contains finding.on(rego.metadata.chain(), role, ["metadata", "name"], {
	"severity": _severity(match, username),
	"message": sprintf("%s is named after %s, but nothing binds it", [document.label(role), document.label(workload)]),
	"cause": "a role grants nothing until a binding refers to it",
	"remedy": sprintf("bind it to %s with a %sBinding, or remove it", [subjects.label(username), role.kind]),
	"about": {role.name},
	"related": [document.at(workload, document.account(workload).path)],
}) if {
	some role in grants.accepted_roles
	references.unbound(role)
	count(role.object.rules) > 0
	not references.for_people(role)
	not _to_be_aggregated(role)
	not _refused_binding(role)
	match := owners.named_after(role.name, role.namespace)
	workload := host.judged_by_id[min(match.ids)]
	username := subjects.user(workload.namespace, document.account(workload).name)
	not _binds_it_itself(username, role)
}

_to_be_aggregated(role) if {
	some label, _ in role.object.metadata.labels
	contains(label, "aggregate")
}

# That binding has a finding of its own.
_refused_binding(role) if role.name in _named_by_lost_bindings

_named_by_lost_bindings := {doc.object.roleRef.name | some doc in host.lost}

_binds_it_itself(username, role) if {
	some grant in authorizer.grants(username)
	"bind" in grant.rule.verbs
	authorizer.matches_name(grant.rule, {"name": role.name})
}

_severity(match, username) := "warning" if {
	match.exact
	not references.bound(username)
	not _has_a_misdirected_binding(subjects.account(username))
} else := "note"

_has_a_misdirected_binding(account) if similar.some_subject_means(account.namespace, account.name)
