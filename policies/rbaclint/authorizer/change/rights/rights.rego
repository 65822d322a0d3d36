# METADATA
# description: |
#   What every subject of one install holds, in a form that `authorizer.change` can compare with another install's.
#   It walks all bindings, so Gatekeeper cannot run it.
package rbaclint.authorizer.change.rights

import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.catalog.builtin
import data.rbaclint.document
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.index

# METADATA
# description: |
#   `held` has, by subject key, each `role` that it holds with the `binding` and its `namespace`. `roles` has a digest
#   and the rules of those roles. `unknown` has the bindings to roles outside the input.
summary := {
	"held": index.of(_held_rows),
	"roles": _roles,
	"defined": {[role.namespace, role.name] | some role in host.everything("role")},
	"unknown": _unknown,
	"accounts": {_account_key(doc.namespace, doc.name) | some doc in host.everything("account")},
	"workloads": [_workload(doc) | some doc in host.judged.workload],
	"namespace": host.install_namespace,
	"guessed": host.namespace_guessed,
}

_account_key(namespace, name) := concat(":", ["User", subjects.user(namespace, name)])

_workload(doc) := {
	"place": document.at(doc, account.path),
	"account": _account_key(doc.namespace, account.name),
	"images": {regex.replace(container.image, `(:[^/]*)?(@.*)?$`, "") | some container in pod.containers},
} if {
	account := document.account(doc)
	pod := object.get(doc.object, document.pod_path(doc.kind), {})
}

_bindings := [binding |
	some namespace in {doc.namespace | some doc in host.everything("binding")}
	some binding in host.within("binding", namespace)
]

_bound contains {
	"key": subjects.key(subject, binding.namespace),
	"namespace": binding.namespace,
	"role": subjects.role_key(binding),
	"binding": document.at(binding, ["subjects", position]),
} if {
	some binding in _bindings
	some position, subject in binding.object.subjects
}

_bound contains {
	"key": key,
	"namespace": binding.namespace,
	"role": subjects.role_key(binding),
	"binding": document.at(binding, []),
} if {
	some key, _ in builtin.bindings
	some binding in catalog.bindings(key)
	not host.find("binding", binding.namespace, binding.name)
}

# Whoever holds these roles is outside the input. The role stands in for them, under a key with its own kind.
_bound contains {
	"key": concat(":", [role.kind, trim_prefix(concat("/", [role.namespace, role.name]), "/")]),
	"namespace": role.namespace,
	"role": [role.namespace, role.name],
	"binding": document.at(role, []),
} if {
	some role in array.concat(_unbound_roles, [_stand_in(key) | some key in _for_people])
}

_stand_in(key) := role if {
	role := host.find("role", key[0], key[1])
} else := {"id": "builtin", "kind": "ClusterRole", "namespace": key[0], "name": key[1]}

_unbound_roles := [role | some role in host.judged.role; host.bindings_to(role.namespace, role.name) == []]

_roles := {key: _role(key) | some key in {bound.role | some bound in _bound}}

# The rules of a built-in role are left out while it is as Kubernetes ships it: most are never looked at.
_role(key) := {"digest": key} if {
	key in builtin_roles
	not host.find("role", key[0], key[1])
	not key in _extended
} else := {"rules": listed, "digest": crypto.sha256(json.marshal({entry.rule | some entry in listed}))} if {
	listed := rules(key)
}

# METADATA
# description: The namespace and name of each built-in role.
builtin_roles := {key | some key in catalog.role_keys}

_for_people := {["", "view"], ["", "edit"], ["", "admin"]}

_extended := {key |
	some role in host.within("role", "")
	_may_extend(role)
	some key in _for_people
}

_may_extend(role) if ["", role.name] in builtin_roles

_may_extend(role) if {
	strings.any_prefix_match(object.keys(role.object.metadata.labels), "rbac.authorization.k8s.io/aggregate-to-")
}

# METADATA
# description: Each `rule` that a role ends up with, and its place in the `role` that lists it.
rules(key) := [{"rule": held.rule, "role": document.at(held.role, ["rules", held.index])} |
	some held in roles.rules(role)
] if {
	role := roles.find(key[0], key[1])
}

_held_rows contains [bound.key, bound] if {
	some bound in _bound
	_roles[bound.role]
}

_unknown contains bound if {
	some bound in _bound
	not _roles[bound.role]
}
