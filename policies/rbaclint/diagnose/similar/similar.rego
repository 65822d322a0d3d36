# METADATA
# description: |
#   A reference that resolves to nothing may mean an object installed elsewhere. Where the input has a similar name,
#   which differs only by a typo, a prefix, the kind or the namespace, the reference is a mistake.
package rbaclint.diagnose.similar

import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.diagnose.unread
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.index
import data.rbaclint.util.text

# METADATA
# description: Whether the user's config says that the object exists outside the input, or a cluster did not list it.
# scope: document
external(kind, namespace, name) if {
	some listed in host.config.external
	listed.kind == kind
	glob.match(listed.name, null, name)
	object.get(listed, "namespace", "") in {"", namespace}
}

external(kind, namespace, _) if unread.may_exist(kind, namespace)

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
	candidates := array.concat(_roles_of_that_name(binding, namespace, name), _roles_of_similar_name(namespace, name))
}

_roles_of_that_name(binding, namespace, name) := array.concat(
	[{"role": candidate, "differs": "kind"} | some candidate in _other_kind(binding, namespace, name)],
	_in_other_namespaces(namespace != "", name),
)

_in_other_namespaces(namespaced, name) := [{"role": candidate, "differs": "namespace"} |
	namespaced
	some candidate in array.concat(_builtin_named(name), host.named("role", name))
	candidate.namespace != ""
	_spare(candidate)
]

_other_kind(_, namespace, name) := [candidate | candidate := roles.find("", name)] if namespace != ""

_other_kind(binding, "", name) := [candidate |
	some candidate in host.named("role", name)
	candidate.namespace in ({binding.namespace} | {subject.namespace | some subject in subjects.accounts(binding)})
]

_builtin_named(name) := [catalog.role(key[0], name) | some key in catalog.role_keys; key[1] == name] if {
	name in _any_builtin_name
} else := []

_any_builtin_name := {key[1] | some key in catalog.role_keys}

_roles_of_similar_name(namespace, name) := array.concat(
	[{"role": roles.find(namespace, other), "differs": "spelling"} |
		some other in (_builtin_names(namespace) | {doc.name | some doc in _documents_like("role", namespace, name)})
		text.name_typo(name, other)
	],
	[{"role": candidate, "differs": "prefix"} |
		some candidate in _documents_like("role", namespace, name)
		text.prefixed(name, candidate.name)
		_spare(candidate)
	],
)

_builtin_names(namespace) := {key[1] | some key in catalog.role_keys; key[0] == namespace}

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
accounts(namespace, name) := array.concat(_accounts_beside(namespace, name), _accounts_named(name))

# METADATA
# description: The same as `accounts`, for those that no workload runs as.
unused_accounts(namespace, name) := array.concat(
	_unused(_accounts_beside(namespace, name)),
	_unused(_accounts_named(name)),
)

_accounts_beside(namespace, name) := [{"account": candidate, "differs": difference(name, candidate.name)} |
	some candidate in _documents_like("account", namespace, name)
]

_accounts_named(name) := [{"account": candidate, "differs": "namespace"} |
	some candidate in host.named("account", name)
]

_unused(candidates) := [candidate |
	some candidate in candidates
	unused(candidate.account.namespace, candidate.account.name)
]

# METADATA
# description: Whether no workload or custom resource runs as a ServiceAccount, and none that was not read could.
unused(namespace, name) if {
	host.runs_as(namespace, name) == []
	not named_by_custom_resources[[namespace, name]]
	not unread.workloads(namespace)
}

# METADATA
# description: |
#   The ids of the custom resources that may run something as an account, by its namespace and name. Any field such as
#   `serviceAccountName` counts, at any depth. Searching the text is much faster than a walk.
named_by_custom_resources := index.of({[[doc.namespace, found[1]], doc.id] |
	some doc in host.install.custom
	some found in regex.find_all_string_submatch_n(_account_field, json.marshal(doc.object.spec), -1)
})

_account_field := `[sS]erviceAccount(?:Name)?":"([a-z0-9][-a-z0-9.]*)"`

# METADATA
# description: How two similar names differ, in `spelling` or by a `prefix`; undefined where they are not similar.
difference(name, other) := "spelling" if text.name_typo(name, other)

else := "prefix" if text.prefixed(name, other)
