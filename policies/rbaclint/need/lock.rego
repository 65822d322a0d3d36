package rbaclint.need

import data.rbaclint.authorizer
import data.rbaclint.host

leases := "leases.coordination.k8s.io"

# METADATA
# description: |
#   The needs of leader election. The spec has `resources`, the lock's kinds, one `namespace`, and `name` where that
#   is known, besides what `of` takes. `verbs` defaults to client-go's.
lock(container, spec) := of(container, named) | of(container, creation) if {
	common := object.union(object.remove(spec, {"name"}), {"purpose": "election", "namespaces": [spec.namespace]})
	name := object.get(spec, "name", "")
	named := object.union(common, {
		"verbs": object.get(spec, "verbs", ["get", "update"]),
		"name": name,
		"any_name": name == "",
	})
	creation := object.union(common, _creation(container, spec.namespace, name))
}

# `create` is sent only when the lock does not exist yet.
_creation(container, namespace, name) := {"verbs": []} if {
	some lease in host.within("lease", namespace)
	name in {"", lease.name}
} else := {"verbs": ["create"], "level": "likely"} if {
	# A cluster's Leases are not read, and a grant for one name suggests that somebody made it beforehand.
	container.owner.object.metadata.uid
	some grant in authorizer.allowing(request_on_any(container.subject, "update", leases, namespace))
	authorizer.name_limited(grant.rule)
} else := {"verbs": ["create"]}

# METADATA
# description: The first name of `request_on_any`, which users' policies may call.
lock_request(subject, verb, resource, namespace) := request_on_any(subject, verb, resource, namespace)

# METADATA
# description: Whether a subject may hold some lock of a kind in a namespace.
may_lock(subject, resource, namespace) if {
	every verb in ["get", "create", "update"] {
		authorizer.allows(request_on_any(subject, verb, resource, namespace))
	}
}
