# METADATA
# description: |
#   What is known of each resource: its `kind`, whether it is `namespaced`, and for built-in ones its `verbs` and
#   `short_names`. A subresource is an entry of its own, as `pods/log`. The input's CRDs win over the well-known ones.
package rbaclint.catalog

import data.rbaclint.catalog.builtin
import data.rbaclint.catalog.wellknown
import data.rbaclint.host
import data.rbaclint.util.index

# METADATA
# description: The verbs that the API server derives from HTTP requests on resources.
standard_verbs := {"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"}

# METADATA
# description: The verbs of requests on non-resource URLs.
http_methods := {"get", "head", "post", "put", "patch", "delete", "options"}

# METADATA
# description: The resource without its subresource.
parent(resource) := split(resource, "/")[0]

# METADATA
# description: The entry for a resource or subresource; undefined where none is known.
entry(group, resource) := builtin_resources(group)[resource] if builtin_group(group)

else := _defined(group, resource) if not builtin_group(group)

else := _discovered[group][resource]

_defined(group, resource) := _crd_entries(crd)[resource] if {
	crd := host.find("crd", "", concat(".", [parent(resource), group]))
} else := object.union(add_on_resources(group), _wellknown_resources(group))[resource]

# METADATA
# description: Whether the authorizer is ever asked about the resource. Admission asks about any one's finalizers.
# scope: document
serves(group, resource) if entry(group, resource)

serves(group, resource) if {
	endswith(resource, "/finalizers")
	entry(group, parent(resource))
}

serves("authentication.k8s.io", resource) if startswith(resource, "userextras/")

# METADATA
# description: Whether the resource is known to be cluster-scoped.
cluster_scoped(group, resource) if entry(group, parent(resource)).namespaced == false

# METADATA
# description: Whether Kubernetes itself serves the group, so that the catalog lists all of it.
builtin_group(group) := group in _builtin_groups

_builtin_groups := object.keys(builtin.resources) | object.keys(unlisted)

# METADATA
# description: Every entry of a built-in group.
builtin_resources(group) := object.union(generated, object.get(unlisted, group, {})) if {
	builtin_group(group)
	generated := json.unmarshal(object.get(builtin.resources, group, "{}"))
}

# METADATA
# description: Every known entry of a group.
resources(group) := builtin_resources(group) if {
	builtin_group(group)
} else := object.union_n(array.concat(
	[add_on_resources(group), _wellknown_resources(group), object.get(_discovered, group, {})],
	[_crd_entries(crd) | some crd in input_crds[group]],
))

# METADATA
# description: The input's CRDs, by group.
input_crds := {group: [_crds[position] | some position in positions] |
	some group, positions in index.of({[crd.object.spec.group, position] | some position, crd in _crds})
}

_crds := host.within("crd", "")

# METADATA
# description: The built-in groups that serve a resource.
builtin_homes(resource) := _homes(builtin.resources, resource)

# METADATA
# description: The groups of well-known CRDs that serve a resource.
wellknown_homes(resource) := _homes(wellknown.resources, resource)

# METADATA
# description: The groups in which the input defines a resource.
input_homes(resource) := object.get(_groups_by_plural, parent(resource), set())

_groups_by_plural := index.of({[crd.object.spec.names.plural, crd.object.spec.group] | some crd in _crds})

# Searching the rows' text spares decoding them all, and one search of the whole text rules out most names.
_homes(table, resource) := {group |
	needle := concat("", [`"`, parent(resource), `":`])
	contains(_text_of(table), needle)
	some group, row in table
	contains(row, needle)
	resources(group)[parent(resource)]
}

_text_of(table) := concat("", [row | some row in table])

_wellknown_resources(group) := {name: {"kind": fields[0], "namespaced": fields[1] == "N"} |
	some plural, row in json.unmarshal(wellknown.resources[group])
	fields := split(row, " ")
	some name in _with_subresources(plural, array.slice(fields, 2, count(fields)))
}

_crd_entries(crd) := {name: described |
	spec := crd.object.spec
	described := {
		"kind": object.get(spec.names, "kind", ""),
		"namespaced": object.get(spec, "scope", "") != "Cluster",
		"short_names": [short | some short in spec.names.shortNames],
	}
	holders := array.concat([spec], [version | some version in spec.versions])
	some name in _with_subresources(spec.names.plural, {sub | some holder in holders; some sub, _ in holder.subresources})
}

_with_subresources(plural, subresources) := {plural} | {concat("/", [plural, sub]) | some sub in subresources}

_discovered := {group: {found.resource: found | some found in listed} |
	some group, listed in index.of({[found.group, found] | some found in host.facts.discovered})
}
