package rbaclint.api

import data.rbaclint.catalog
import data.rbaclint.host
import data.rbaclint.needs.components
import data.rbaclint.util.text

# METADATA
# description: Each profile's name, its source, and how its component is recognised.
# entrypoint: true
profiles := [object.union(object.filter(components.profile(name), _described), {"name": name}) |
	some name in (host.profile_names | object.keys(components.in_rego))
]

_described := {"title", "source", "method", "releases", "images", "generic_images", "programs", "recognised"}

# METADATA
# description: For each `resource` of `input.requests` that is nearly the name of a known one, what was probably meant.
# entrypoint: true
misspelt := {resource: _meant(resource) | some resource in {request.resource | some request in host.requests}}

_meant(word) := catalog.spell(found.group, found.resource) if {
	parsed := catalog.parse(word)
	not catalog.serves(parsed.group, parsed.resource)
	not contains(word, "*")
	found := _nearest(parsed)
}

_nearest(parsed) := found if {
	parsed.group == ""
	found := catalog.resolve(parsed.resource)
	catalog.builtin_group(found.group)
} else := {"group": parsed.group, "resource": near} if {
	catalog.builtin_group(parsed.group)
	near := min({name | some name, _ in catalog.resources(parsed.group); text.typo(parsed.resource, name)})
} else := {"group": near, "resource": parsed.resource} if {
	near := min({group | some group in catalog.builtin_homes(parsed.resource); text.typo(parsed.group, group)})
}
