package rbaclint.gatekeeper.host

# Nothing indexes bindings by subject, so a review that asks about subjects reads every binding, once and no deeper
# than it must. The rows only narrow the search; a place is [bucket, kind, name].

_mentions := array.concat(
	[[[bucket, "RoleBinding", name], subject.name, object.get(subject, "namespace", "")] |
		some bucket, name
		subject := data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
	],
	[[["", kind, name], subject.name, object.get(subject, "namespace", "")] |
		some kind in ["ClusterRoleBinding", "RoleBinding"]
		some name
		subject := data.inventory.cluster["rbac.authorization.k8s.io/v1"][kind][name].subjects[_]
	],
)

# A subject's home is its namespace and name, as written.
_by_home := _by_home_rows

_by_home_rows[[namespace, name]] contains place if some [place, name, namespace] in _mentions

_homes(key) := {[namespace, name] | some namespace in ["", null]} | {[namespace, parts[4]] |
	parts := split(key, ":")
	array.slice(parts, 0, 3) == ["User", "system", "serviceaccount"]
	some namespace in [parts[3], "", null]
} if {
	name := substring(key, indexof(key, ":") + 1, -1)
}

_places_in(namespace) := {row[0] | some row in _mentions; row[2] == namespace} | {[bucket, "RoleBinding", name] |
	some bucket in _buckets_of(namespace)
	some name, _ in _stock([bucket, _rbac, "RoleBinding"])
}

_places_missing(name) := {place |
	some row in _mentions
	row[1] == name
	[place, _, namespace] := row
	not data.inventory.namespace[namespace].v1.ServiceAccount[name].kind
	not _beside_its_account(place[0], namespace, name)
}

_beside_its_account(bucket, "", name) if data.inventory.namespace[bucket].v1.ServiceAccount[name].kind

_places_referring(namespace, role) := object.get(_by_role_name, role, set()) if {
	namespace == ""
} else := {[bucket, "RoleBinding", name] |
	some bucket in _buckets_of(namespace)
	some name
	_stock([bucket, _rbac, "RoleBinding"])[name].roleRef.name == role
}

_by_role_name := _by_role_name_rows

_by_role_name_rows[role] contains [bucket, "RoleBinding", name] if {
	some bucket, name
	role := data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].roleRef.name
}

_by_role_name_rows[role] contains ["", kind, name] if {
	some kind in ["ClusterRoleBinding", "RoleBinding"]
	some name
	role := data.inventory.cluster["rbac.authorization.k8s.io/v1"][kind][name].roleRef.name
}

_bindings(places) := _effective(_overlaid(
	[_document("binding", [bucket, _rbac, kind], name) | some [bucket, kind, name] in places],
	object.get(judged, "binding", []),
))
