package rbaclint.diagnose.misses

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.diagnose.similar
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects

_lost(request) := [{"kind": _loss(doc), "key": ["lost", doc.id], "twin": document.at(doc, [])} |
	some doc in host.lost
	_would_allow(doc, request)
]

_loss(doc) := "refused" if host.problems[doc.id]

else := "overwritten"

_would_allow(doc, request) if {
	doc.class == "binding"
	_names(doc, request.subject)
	_reaches(doc, request)
	_permitted_by(_role_or_namesake(doc), request)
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

_role_or_namesake(binding) := role if role := roles.of(binding)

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
	some binding in authorizer.bindings(request.subject)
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
	"twin": document.at(meant.role, []),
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

_similar_subjects(username) := similar.subjects_meaning(account.namespace, account.name) if {
	account := subjects.account(username)
} else := []

_misnamed_subject(request) := [{
	"kind": "subject",
	"key": ["subject", _subject_label(meant)],
	"binding": document.at(meant.binding, ["subjects", meant.index]),
	"name": _subject_label(meant),
	"differs": meant.differs,
} |
	some meant in _similar_subjects(request.subject)
	_reaches(meant.binding, request)
	_permitted_by(roles.of(meant.binding), request)
]

_subject_label(meant) := sprintf("ServiceAccount %s/%s", [meant.namespace, meant.name]) if meant.namespace

else := sprintf("the %s %q", [meant.binding.object.subjects[meant.index].kind, meant.name])

# The workload may simply have been left to run as `default`.
_other_account(request) := [{"kind": "account", "key": ["account", other.id], "twin": document.at(other, [])} |
	account := subjects.account(request.subject)
	account.name == "default"
	some other in host.within("account", account.namespace)
	host.runs_as(other.namespace, other.name) == []
	authorizer.allows(object.union(request, {"subject": subjects.user(other.namespace, other.name)}))
]

_unbound_role(request) := [{"kind": "binding", "key": ["binding", role.id], "role": document.at(role, [])} |
	some namespace in {request.namespace, ""}
	some role in _suspects(namespace, request.subject, request.resource)
	_permitted_by(role, request)
	host.bindings_to(role.namespace, role.name) == []
	not roles.selected(role)
]

# A cheap first sieve, as a cluster has hundreds of roles.
_suspects(namespace, username, resource) := [role |
	some role in _roles_meant_for(namespace, username)
	listed := [written | some rule in role.object.rules; some written in rule.resources; is_string(written)]
	true in {
		resource == "",
		strings.any_prefix_match(listed, ["*", resource]),
		object.get(role.object, "aggregationRule", null) != null,
	}
]

# Charts also ship roles for people, which nobody is meant to bind to the workload.
_roles_meant_for(namespace, username) := [role |
	name := subjects.account(username).name
	some role in host.within("role", namespace)
	true in {namespace != "", contains(role.name, name)}
	not regex.match(`(view|viewer|edit|editor|admin|reader)(-role)?$|aggregate`, role.name)
]
