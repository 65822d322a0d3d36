package rbaclint.diagnose.misses

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.diagnose.references
import data.rbaclint.diagnose.similar
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects

_lost(request) := [{"kind": _loss(doc), "key": ["lost", doc.id], "other": document.at(doc, [])} |
	some doc in host.lost
	_would_allow(doc, request)
]

_loss(doc) := "refused" if host.problems[doc.id]

else := "overwritten"

_would_allow(doc, request) if {
	doc.class == "binding"
	_names(doc, request.subject)
	_reaches(doc, request)
	_permitted_by(_role_of_that_name(doc), request)
}

_would_allow(doc, request) if {
	doc.class == "role"
	_might_permit(doc, request)
	some binding in authorizer.bindings(request.subject)
	subjects.role_key(binding) == [doc.namespace, doc.name]
}

# A refused role may be too malformed to say what it would permit.
_might_permit(role, _) if host.problems[role.id]

_might_permit(role, request) if _permitted_by(role, request)

_role_of_that_name(binding) := role if role := roles.of(binding)

else := host.named("role", binding.object.roleRef.name)[0]

# A refused binding may name its subject in a way that has no key, as with no namespace.
_names(binding, username) if {
	some subject in binding.object.subjects
	subjects.key(subject, binding.namespace) in subjects.keys(username)
}

_names(binding, username) if {
	host.problems[binding.id]
	some subject in binding.object.subjects
	subject.name in ({username} | {account.name | account := subjects.account(username)})
}

_aggregated_away(request) := [{"kind": "aggregation", "key": ["aggregation", role.id], "role": place} |
	some binding in _to_aggregated_roles(request.subject)
	_reaches(binding, request)
	role := roles.of(binding)
	roles.overwritten(role)
	some held in roles.own_rules(role)
	authorizer.permits(held.rule, request)
	place := document.at(role, ["rules", held.index])
]

_misnamed_role(request, differences) := [{
	"kind": "role",
	"key": ["role", binding.id],
	"binding": document.at(binding, ["roleRef"]),
	"name": sprintf("%s %q", [binding.object.roleRef.kind, binding.object.roleRef.name]),
	"other": document.at(meant.role, []),
	"differs": meant.differs,
} |
	some binding in _unresolved(request.subject)
	meant := similar.role(binding)
	meant.differs in differences
	_would_reach(binding, meant, request)
	_permitted_by(meant.role, request)
]

_would_reach(_, meant, request) if [meant.differs, meant.role.namespace] == ["namespace", request.namespace]

_would_reach(binding, meant, request) if {
	meant.differs != "namespace"
	_reaches(binding, request)
}

_misnamed_subject(request) := [_subject_miss(meant) |
	account := subjects.account(request.subject)
	some meant in similar.subjects_meaning(account.namespace, account.name, request.namespace)
	_permitted_by(roles.of(meant.binding), request)
]

# People and pipelines have accounts that nothing here runs as, and often hold a built-in role such as `admin`.
_unused_subject(request) := [_subject_miss(meant) |
	account := subjects.account(request.subject)
	some meant in similar.unused_subjects(account.namespace, account.name)
	_reaches(meant.binding, request)
	role := roles.of(meant.binding)
	_made_for_a_workload(role, meant)
	_permitted_by(role, request)
]

_made_for_a_workload(role, _) if not role.builtin

_made_for_a_workload(_, meant) if meant.name == "default"

_subject_miss(meant) := {
	"kind": "subject",
	"key": ["subject", _subject_label(meant)],
	"binding": document.at(meant.binding, ["subjects", meant.index]),
	"name": _subject_label(meant),
	"differs": meant.differs,
}

_subject_label(meant) := sprintf("ServiceAccount %s/%s", [meant.namespace, meant.name]) if meant.namespace

else := sprintf("the %s %q", [meant.binding.object.subjects[meant.index].kind, meant.name])

# The workload may simply have been left to run as `default`.
_other_account(request) := [{"kind": "account", "key": ["account", other.id], "other": document.at(other, [])} |
	account := subjects.account(request.subject)
	account.name == "default"
	some other in _unused_accounts(account.namespace)
	authorizer.allows(object.union(request, {"subject": subjects.user(other.namespace, other.name)}))
]

_unused_accounts(namespace) := [account |
	some account in host.within("account", namespace)
	similar.unused(namespace, account.name)
]

_unbound_role(request) := [{"kind": "binding", "key": ["binding", role.id], "role": document.at(role, [])} |
	some namespace in {request.namespace, ""}
	some role in _roles_meant_for(namespace, request.subject)
	_permitted_by(role, request)
]

# Charts also ship roles for people, which nobody is meant to bind to the workload.
_roles_meant_for(namespace, username) := [role |
	name := subjects.account(username).name
	some role in _unbound_roles(namespace, name)
	not references.for_people(role)
	references.unbound(role)
]

_unbound_roles(namespace, _) := host.roles_without_binding(namespace) if namespace != ""

_unbound_roles("", account_name) := host.cluster_roles_without_binding(account_name)
