# METADATA
# description: |
#   A reference that resolves to nothing may mean an object installed elsewhere. Where the input has a similar name,
#   which differs only by a typo, a prefix, the kind or the namespace, the reference is a mistake.
package rbaclint.diagnose.similar

import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.text

# METADATA
# description: Whether the user's config says that the object exists outside the input.
external(kind, namespace, name) if {
	some listed in host.config.external
	listed.kind == kind
	glob.match(listed.name, null, name)
	object.get(listed, "namespace", "") in {"", namespace}
}

# METADATA
# description: Whether a binding refers to a role that the user says exists elsewhere.
external_role(binding) if {
	[namespace, name] := subjects.role_key(binding)
	external(binding.object.roleRef.kind, namespace, name)
}

# METADATA
# description: The `role` that a binding with no role most likely means, what `differs`, and if it is `alone`.
role(binding) := object.union(candidates[0], {"alone": count(candidates) == 1}) if {
	not external_role(binding)
	[namespace, name] := subjects.role_key(binding)
	candidates := array.concat(_role_namesakes(binding, namespace, name), _role_lookalikes(namespace, name))
}

_role_namesakes(binding, namespace, name) := array.concat(
	[{"role": candidate, "differs": "kind"} | some candidate in _other_kind(binding, namespace, name)],
	[{"role": candidate, "differs": "namespace"} |
		namespace != ""
		some candidate in array.concat(_builtin_named(name), host.named("role", name))
		candidate.namespace != ""
		_spare(candidate)
	],
)

_other_kind(_, namespace, name) := [candidate | candidate := roles.find("", name)] if namespace != ""

_other_kind(binding, "", name) := [candidate |
	some candidate in host.named("role", name)
	candidate.namespace in ({binding.namespace} | {subject.namespace | some subject in subjects.accounts(binding)})
]

_builtin_named(name) := [catalog.role(key[0], name) | some key in catalog.role_keys; key[1] == name]

_role_lookalikes(namespace, name) := array.concat(
	[{"role": roles.find(namespace, other), "differs": "spelling"} |
		some other in _role_names(namespace)
		text.name_typo(name, other)
	],
	[{"role": candidate, "differs": "prefix"} |
		some candidate in host.within("role", namespace)
		text.prefixed(name, candidate.name)
		_spare(candidate)
	],
)

_role_names(namespace) := {doc.name | some doc in host.within("role", namespace)} | {key[1] |
	some key in catalog.role_keys
	key[0] == namespace
}

# A role that is in use for something else is less likely to be the one meant.
_spare(candidate) if candidate.builtin

_spare(candidate) if {
	host.bindings_to(candidate.namespace, candidate.name) == []
	not roles.selected(candidate)
}

# METADATA
# description: Whether the ServiceAccount is in the input, supplied by every cluster, or said to exist elsewhere.
# scope: document
account_exists(namespace, name) if host.find("account", namespace, name)

account_exists(namespace, name) if catalog.supplied_account(namespace, name)

account_exists(namespace, name) if external("ServiceAccount", namespace, name)

# METADATA
# description: The input's ServiceAccounts that a missing one could mean, each with the `account` and what `differs`.
accounts(namespace, name) := [{"account": candidate, "differs": differs} |
	some candidate in array.concat(host.within("account", namespace), host.named("account", name))
	differs := _difference(namespace, name, candidate)
]

# METADATA
# description: The binding subjects that name no account but could mean this one, each with what `differs`.
subjects_meaning(namespace, name) := array.concat(_misnamed(namespace, name), _miskinded(namespace, name))

# METADATA
# description: The keys of Users and Groups that people write for a ServiceAccount, and that do not name it.
mistaken_keys(namespace, name) := {concat(":", [kind, spelling]) |
	some kind in ["User", "Group"]
	some spelling in [
		name,
		concat(":", [namespace, name]),
		concat(":", ["system:serviceaccount", name]),
		concat(":", ["system:serviceaccounts", namespace, name]),
	]
} | {concat(":", ["Group", subjects.user(namespace, name)])}

_miskinded(namespace, name) := [{"binding": binding, "index": index, "name": subject.name, "differs": "kind"} |
	keys := mistaken_keys(namespace, name)
	some binding in host.bindings_of(keys)
	not names_account(binding, namespace, name)
	some index, subject in binding.object.subjects
	subjects.key(subject, binding.namespace) in keys
]

_misnamed(namespace, name) := [object.union(subject, {"differs": differs}) |
	some subject in host.loose_subjects(namespace, name)
	differs := _difference(namespace, name, subject)
	not _in_use(subject)
	not names_account(subject.binding, namespace, name)
]

_in_use(subject) if {
	subject.name != "default"
	account_exists(subject.namespace, subject.name)
}

_in_use(subject) if host.runs_as(subject.namespace, subject.name) != []

# METADATA
# description: Whether the binding has the ServiceAccount among its subjects.
names_account(binding, namespace, name) if {
	some subject in subjects.accounts(binding)
	[subject.namespace, subject.name] == [namespace, name]
}

_difference(namespace, name, other) := "namespace" if {
	other.namespace != namespace
	other.name == name
} else := "spelling" if {
	other.namespace == namespace
	text.name_typo(name, other.name)
} else := "prefix" if {
	other.namespace == namespace
	text.prefixed(name, other.name)
}
