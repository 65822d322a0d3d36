package rbaclint.gatekeeper.host

import data.rbaclint.subjects

# The inventory has no index of bindings, so a review that asks who is bound reads one field of every binding. The
# results only narrow the search. A place is [bucket, kind, name].

_places_of(key) := {row[0] | some row in _naming(name)} | {place |
	account := subjects.account(name)
	some [place, subject] in _naming(account.name)
	account.namespace == object.get(subject, "namespace", place[0])
} | {place |
	# Only gator is given a binding that has no namespace, or a subject whose namespace is empty or null.
	not _live
	some [place, _] in _naming(subjects.account(name).name)
} if {
	name := substring(key, indexof(key, ":") + 1, -1)
}

# OPA indexes a comprehension that unifies with `wanted`, so it runs once however many names are asked for.
_naming(wanted) := array.concat(namespaced, others) if {
	namespaced := [[[bucket, "RoleBinding", name], subject] |
		some bucket, name
		subject := data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
		wanted = subject.name
	]
	others := [[["", kind, name], subject] |
		some name
		some kind in ["ClusterRoleBinding", "RoleBinding"]
		subject := data.inventory.cluster["rbac.authorization.k8s.io/v1"][kind][name].subjects[_]
		wanted = subject.name
	]
}

_places_in(namespace) := ({[bucket, "RoleBinding", name] |
	some bucket in _buckets_of(namespace)
	some name, _ in _stock([bucket, _rbac, "RoleBinding"])
} | {[bucket, "RoleBinding", name] |
	some bucket, name
	data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_].namespace == namespace
}) | {["", kind, name] |
	some kind in ["ClusterRoleBinding", "RoleBinding"]
	some name
	data.inventory.cluster["rbac.authorization.k8s.io/v1"][kind][name].subjects[_].namespace == namespace
}

_places_missing(name) := {place |
	some [place, subject] in _naming(name)
	namespace := object.get(subject, "namespace", place[0])
	not data.inventory.namespace[namespace].v1.ServiceAccount[name].kind
}

_places_referring(namespace, role) := _referring(role) if {
	namespace == ""
} else := {[bucket, "RoleBinding", name] |
	some bucket in _buckets_of(namespace)
	some name
	_stock([bucket, _rbac, "RoleBinding"])[name].roleRef.name == role
}

_referring(wanted) := namespaced | others if {
	namespaced := {[bucket, "RoleBinding", name] |
		some bucket, name
		wanted = data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].roleRef.name
	}
	others := {["", kind, name] |
		some name
		some kind in ["ClusterRoleBinding", "RoleBinding"]
		wanted = data.inventory.cluster["rbac.authorization.k8s.io/v1"][kind][name].roleRef.name
	}
}

_bindings(places) := _effective(_overlaid(
	[_document("binding", [bucket, _rbac, kind], name) | some [bucket, kind, name] in places],
	object.get(judged, "binding", []),
))
