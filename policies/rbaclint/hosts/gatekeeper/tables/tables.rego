# METADATA
# description: |
#   The profiles and the catalog, which are too large for a template. They are JSON in the annotations of ClusterRoles
#   that have no rules, named rbaclint-data-0 and so on: every installation syncs that kind already.
package rbaclint.hosts.gatekeeper.tables

# METADATA
# description: Whether the inventory has every part of the data.
present if {
	every part in _parts {
		_annotation(part, "rbaclint/parts")
	}
}

# METADATA
# description: A table of the catalog.
whole(table) := _decoded(concat("/", ["catalog.rbaclint", table]))

# METADATA
# description: One row of a table of the library. Rows are grouped by the start of their key's digest.
row(table, key) := _decoded(concat("", [table, ".rbaclint/", substring(crypto.sha256(key), 0, 2)]))[key]

# METADATA
# description: Whether an object is a part of the data.
is_part(obj) if {
	obj.kind == "ClusterRole"
	startswith(obj.metadata.name, "rbaclint-data-")
	object.get(obj, "rules", null) in {null, []}
}

_parts := split(_annotation("rbaclint-data-0", "rbaclint/parts"), ",")

_annotation(part, key) := text if {
	text := data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRole[part].metadata.annotations[key]
	is_string(text)
}

_decoded(key) := json.unmarshal([_annotation(part, key) | some part in _parts][0])
