# METADATA
# description: Who a request comes from, and who a binding names.
package rbaclint.subjects

_prefix := "system:serviceaccount:"

# METADATA
# description: The user name under which a ServiceAccount authenticates.
user(namespace, name) := concat("", [_prefix, namespace, ":", name])

# METADATA
# description: The ServiceAccount behind a user name; undefined for any other user.
account(username) := {"namespace": parts[2], "name": parts[3]} if {
	startswith(username, _prefix)
	parts := split(username, ":")
	count(parts) == 4
}

# METADATA
# description: How messages name a user.
label(username) := sprintf("ServiceAccount %s/%s", [found.namespace, found.name]) if found := account(username)

else := "the requester" if username == ""

else := sprintf("user %q", [username])

# METADATA
# description: The keys that single a user out, which are its own, and for a ServiceAccount its namespace's group.
own_keys(username) := {concat(":", ["User", username])} | {concat(":", ["Group:system:serviceaccounts", namespace]) |
	namespace := account(username).namespace
}

# METADATA
# description: Every key under which a binding can name a user.
keys(username) := own_keys(username) | _crowds(username)

_crowds(username) := {"Group:system:unauthenticated"} if username == "system:anonymous"

else := {"Group:system:authenticated", "Group:system:serviceaccounts"} if account(username)

else := {"Group:system:authenticated"}

# METADATA
# description: The namespace of a ServiceAccount subject. In a RoleBinding it defaults to the binding's.
# scope: document
namespace_of(subject, _) := subject.namespace if _has_namespace(subject)

namespace_of(subject, binding_namespace) := binding_namespace if not _has_namespace(subject)

_has_namespace(subject) if {
	is_string(subject.namespace)
	subject.namespace != ""
}

# METADATA
# description: The key of one of a binding's subjects.
key(subject, binding_namespace) := concat(":", ["User", username]) if {
	subject.kind == "ServiceAccount"
	username := user(namespace_of(subject, binding_namespace), subject.name)
} else := concat(":", [subject.kind, subject.name])

# METADATA
# description: The ServiceAccount subjects of a binding, each with its `binding`, `index`, `namespace` and `name`.
accounts(binding) := [{"binding": binding, "index": index, "namespace": namespace, "name": subject.name} |
	some index, subject in binding.object.subjects
	subject.kind == "ServiceAccount"
	is_string(subject.name)
	namespace := namespace_of(subject, binding.namespace)
]

# METADATA
# description: The namespace and name of the role that a binding refers to; the namespace is empty for a ClusterRole.
role_key(binding) := [binding.namespace, binding.object.roleRef.name] if binding.object.roleRef.kind == "Role"

else := ["", binding.object.roleRef.name]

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
} | {concat(":", ["Group", user(namespace, name)])}
