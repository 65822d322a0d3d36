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
#   `held` has, by subject key, each `role` that it holds with the `binding` and its `namespace`. `roles` has the rules
#   of those roles. `unknown` has the bindings to roles outside the input.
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
	some role in array.concat(_unbound_roles, [roles.find("", name) | some name in ["view", "edit", "admin"]])
}

_unbound_roles := [role | some role in host.judged.role; host.bindings_to(role.namespace, role.name) == []]

_roles := {key: {
	"object": object.filter(role, {"kind", "namespace", "name"}),
	"rules": rules,
	"digest": crypto.sha256(json.marshal({held.rule | some held in rules})),
} |
	some key in {bound.role | some bound in _bound}
	role := roles.find(key[0], key[1])
	rules := [{"rule": held.rule, "role": document.at(held.role, ["rules", held.index])} | some held in roles.rules(role)]
}

_held_rows contains [bound.key, bound] if {
	some bound in _bound
	_roles[bound.role]
}

_unknown contains bound if {
	some bound in _bound
	not _roles[bound.role]
}
