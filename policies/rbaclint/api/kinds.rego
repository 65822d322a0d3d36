package rbaclint.api

import data.rbaclint.catalog
import data.rbaclint.catalog.builtin
import data.rbaclint.catalog.wellknown
import data.rbaclint.host

# METADATA
# description: Every kind that the catalog knows, with its plural and scope, for the CLI's reading of Go source.
# entrypoint: true
kinds := [{"group": group, "resource": resource, "kind": entry.kind, "namespaced": entry.namespaced} |
	some group in union({
		object.keys(builtin.resources),
		object.keys(wellknown.resources),
		object.keys(catalog.input_crds),
		{found.group | some found in host.facts.discovered},
	})
	some resource, entry in catalog.resources(group)
	not contains(resource, "/")
	entry.kind != ""
]
