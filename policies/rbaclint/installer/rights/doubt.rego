package rbaclint.installer.rights

import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.installer
import data.rbaclint.installer.history
import data.rbaclint.installer.objects
import data.rbaclint.installer.steps
import data.rbaclint.subjects

# METADATA
# description: Why the input does not prove that the installer lacks a right; undefined where it does.
doubt(namespace, group) := _doubts(namespace, group)[0]

# An empty list is cached, as an undefined result is not.
_doubts(namespace, group) := [found | found := _doubt(namespace, group)]

_doubt(namespace, group) := "the install namespace is a guess, so pass -n" if {
	host.namespace_guessed
	namespace == host.install_namespace
} else := _unseen_rights(namespace, group) if {
	not host.complete
}

_unseen_rights(namespace, group) := "its RBAC may be installed separately, so pass it with --context" if {
	not bound_before
} else := sprintf("%s is not in the input, and may allow it", [name]) if {
	name := min(_unknown_roles("") | _unknown_roles(namespace))
} else := sprintf("roles outside the input may aggregate into %s", [name]) if {
	name := min({name |
		some scope in {"", namespace}
		some [name, to_any_group] in _open_roles(scope)
		true in {to_any_group, _add_on_group(group)}
	})
}

# METADATA
# description: Whether a binding that exists before the install singles the installer out.
# scope: document
bound_before if {
	some bound in _bindings
	bound.period.from == steps.start
	names_any(bound.doc, subjects.own_keys(installer.user))
}

bound_before if catalog.bindings(concat(":", ["User", installer.user])) != []

_unknown_roles(namespace) := {sprintf("%s %q", [bound.doc.object.roleRef.kind, key[1]]) |
	some bound in bindings[namespace]
	key := subjects.role_key(bound.doc)
	history.role_versions(key[0], key[1]) == []
}

# Whoever installs a CRD is expected to extend view, edit and admin to it. Another aggregated role that selects
# nothing in the input may hold anything.
_open_roles(namespace) := {[document.label(role), _selects_nothing(role)] |
	some bound in bindings[namespace]
	role := roles.of(bound.doc)
	roles.aggregated(role)
	true in {object.get(role, "builtin", false), _selects_nothing(role)}
}

_selects_nothing(role) if {
	not role.builtin
	not document.stored(role)
	not roles.overwritten(role)
} else := false

_add_on_group(group) if {
	group != "*"
	not catalog.builtin_group(group)
	not catalog.removed[group]
	not group in _new_groups
} else := false

# Nothing that exists can be meant for the CRDs that this install brings.
_new_groups := {doc.object.spec.group | some doc in objects.sent; doc.class == "crd"; not objects.before(doc)}
