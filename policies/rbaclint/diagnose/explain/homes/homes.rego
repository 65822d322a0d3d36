# METADATA
# description: Which roles may be given a new rule.
package rbaclint.diagnose.explain.homes

import data.rbaclint.authorizer
import data.rbaclint.authorizer.roles
import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.subjects
import data.rbaclint.util.index

# METADATA
# description: |
#   The roles that can take a new rule for a user in a namespace, being bound to nobody else and nowhere else. The
#   largest comes first: a small one, such as a lock's, has a purpose of its own.
of(username, namespace) := [role | some [_, _, role] in sort(ranked)] if {
	ranked := {[0 - count(role.object.rules), role.id, role] |
		some binding in _bindings_by_namespace(username)[namespace]
		role := roles.of(binding)
		own_role(role)
		_holders(role.namespace, role.name) == {[namespace, concat(":", ["User", username])]}
	}
}

_bindings_by_namespace(username) := index.of({[binding.namespace, binding] |
	some binding in authorizer.own_bindings(username)
})

_holders(namespace, name) := {[binding.namespace, subjects.key(subject, binding.namespace)] |
	some binding in host.bindings_to(namespace, name)
	some subject in binding.object.subjects
}

# METADATA
# description: The namespaces in which a role is bound; the empty one is the cluster scope.
scopes(namespace, name) := {holder[0] | some holder in _holders(namespace, name)}

# METADATA
# description: |
#   Whether a role is the user's to change. Kubernetes puts a built-in role back as it was, and a rule in an aggregated
#   one reaches everyone who holds the sum.
own_role(place) if {
	role := host.find("role", place.namespace, place.name)
	not catalog.role(role.namespace, role.name)
	not roles.aggregated(role)
	labels := [key | some key, _ in role.object.metadata.labels]
	not strings.any_prefix_match(labels, ["kubernetes.io/bootstrapping", "rbac.authorization.k8s.io/aggregate-to-"])
}

# METADATA
# description: Whether a rule added to the role of a miss would apply where the request is made, and no wider.
can_extend(miss) if {
	own_role(miss.role)
	miss.binding.namespace == miss.request.namespace
}
