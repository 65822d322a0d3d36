package rbaclint.workload.hooks

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects

# METADATA
# description: |
#   The `cause`, `remedy` and `related` place where the manifests allow an ordinary workload's request only through
#   a Helm hook that is not there after a fresh install; undefined for any other request.
only_through_a_hook(request) := {
	"cause": sprintf("only a hook grants it: %s", [_helm_absence(doc, workload, "release")]),
	"remedy": remedy(document.label(doc), workload, _release),
	"related": [document.at(doc, ["metadata", "annotations", _helm])],
} if {
	account := subjects.account(request.subject)
	workload := [user | some user in host.runs_as(account.namespace, account.name); not document.hook(user)][0]
	absent := [_absent_after_install(grant, workload) | some grant in authorizer.allowing(request)]
	not [] in absent
	doc := absent[0][0]
}

_absent_after_install(grant, workload) := [doc |
	some doc in [grant.binding, roles.of(grant.binding), grant.role]
	document.annotation(doc, _helm)
	not document.stored(doc)
	every definition in host.definitions(doc.class, doc.namespace, doc.name) {
		not present(definition, workload, _release)
	}
]
