package rbaclint.diagnose.misses

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.diagnose.similar
import data.rbaclint.diagnose.unread
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects

# Why the input does not prove a denial; undefined where it does.
_doubt(request, miss) := "which definition is applied last decides" if {
	miss.kind == "overwritten"
} else := doubt if {
	doubt := unread.doubt(request)
} else := "the install namespace is a guess, so pass -n" if {
	host.namespace_guessed
	_turns_on_install_namespace(request, miss)
} else := _unknown_rights(request, miss) if {
	not host.complete
}

# METADATA
# description: Says that the requester is bound to a role outside the input; undefined where it is not.
unknown_role(request) := sprintf("%s %q is not in the input, and may allow it", [refs[0].kind, refs[0].name]) if {
	not host.complete
	refs := _outside_roles(request.subject)
}

_outside_roles(username) := [binding.object.roleRef | some binding in _unresolved(username); not _mistaken(binding)]

_has_similar_subject(username) if {
	account := subjects.account(username)
	similar.some_subject_means(account.namespace, account.name)
}

_unknown_rights(request, miss) := doubt if {
	doubt := unknown_role(request)
} else := "its RBAC may be installed separately" if {
	miss.kind != "refused"
	authorizer.own_bindings(request.subject) == []
	not _has_similar_subject(request.subject)
} else := sprintf("roles outside the input may aggregate into %s", [document.label(open[0])]) if {
	open := [role |
		some binding in _to_aggregated_roles(request.subject)
		_reaches(binding, request)
		role := roles.of(binding)
		_open(role, request)
	]
}

_turns_on_install_namespace(_, miss) if miss.differs == "namespace"

_turns_on_install_namespace(request, miss) if {
	miss.kind == "namespace"
	host.install_namespace in {request.namespace, miss.binding.namespace}
}

_mistaken(binding) if similar.role(binding)

_mistaken(binding) if {
	[namespace, name] := subjects.role_key(binding)
	host.definitions("role", namespace, name) != []
}

# Whoever installs a CRD is expected to extend view, edit and admin to it.
_open(role, request) if {
	role.builtin
	roles.aggregated(role)
	not catalog.builtin_group(request.group)
}

_open(role, _) if {
	not role.builtin
	roles.aggregated(role)
	not roles.overwritten(role)
}
